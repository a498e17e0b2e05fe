#include "gui/widgets/glossary.hpp"

#include <QRegularExpression>
#include <algorithm>

#include "gui/translation/text.hpp"

namespace warpglass::gui {
namespace {

struct GlossaryEntry {
  std::string_view id;  ///< also the word by which English text mentions it
  const char* name;
  const char* meaning;

  Term term() const {
    // A student meets the English word too, in code and in NVIDIA's manuals.
    QString shown = Words::tr(name);
    if (shown != name) shown = Words::tr("%1 (%2)").arg(shown, name);
    return {shown, Words::tr(meaning)};
  }
  QString paragraph() const {
    const Term words = term();
    return "<p><b>" + words.name.toHtmlEscaped() + "</b><br>" + words.meaning.toHtmlEscaped() + "</p>";
  }
};

constexpr GlossaryEntry glossaryEntries[] = {
    {"kernel", QT_TRANSLATE_NOOP("Glossary", "Kernel"),
     QT_TRANSLATE_NOOP("Glossary", "A function that runs on the GPU, once in each of many threads.")},
    {"thread", QT_TRANSLATE_NOOP("Glossary", "Thread"),
     QT_TRANSLATE_NOOP(
         "Glossary",
         "One run of a kernel. It has its own index, from which it works out which data is its own.")},
    {"warp", QT_TRANSLATE_NOOP("Glossary", "Warp"),
     QT_TRANSLATE_NOOP("Glossary", "32 threads of a block that execute each instruction together.")},
    {"lane", QT_TRANSLATE_NOOP("Glossary", "Lane"),
     QT_TRANSLATE_NOOP("Glossary", "A thread's place in its warp, from 0 to 31.")},
    {"block", QT_TRANSLATE_NOOP("Glossary", "Block"),
     QT_TRANSLATE_NOOP(
         "Glossary",
         "Up to 1,024 threads that run on one SM, and can share memory and wait for each other.")},
    {"grid", QT_TRANSLATE_NOOP("Glossary", "Grid"),
     QT_TRANSLATE_NOOP("Glossary", "All the blocks of one launch. They may run in any order.")},
    {"sm", QT_TRANSLATE_NOOP("Glossary", "SM"),
     QT_TRANSLATE_NOOP("Glossary",
                       "A streaming multiprocessor: one of the GPU's processors, which holds many warps and "
                       "switches between them.")},
    {"register", QT_TRANSLATE_NOOP("Glossary", "Register"),
     QT_TRANSLATE_NOOP(
         "Glossary",
         "The fastest storage, private to a thread. An SM has a fixed number to share among its threads.")},
    {"occupancy", QT_TRANSLATE_NOOP("Glossary", "Occupancy"),
     QT_TRANSLATE_NOOP("Glossary",
                       "The warps that an SM holds, as a share of the most that it can. More warps hide more "
                       "waiting for memory.")},
    {"wave", QT_TRANSLATE_NOOP("Glossary", "Wave"),
     QT_TRANSLATE_NOOP(
         "Glossary",
         "As many blocks as the whole card holds at once. A last wave that is not full is the tail.")},
    {"latency", QT_TRANSLATE_NOOP("Glossary", "Latency"),
     QT_TRANSLATE_NOOP(
         "Glossary",
         "How long a warp waits for one result, such as a load. Other warps can work meanwhile.")},
    {"divergence", QT_TRANSLATE_NOOP("Glossary", "Divergence"),
     QT_TRANSLATE_NOOP("Glossary",
                       "Lanes of one warp taking different branches. The warp runs each branch in turn while "
                       "the other lanes wait.")},
    {"sector", QT_TRANSLATE_NOOP("Glossary", "Sector"),
     QT_TRANSLATE_NOOP("Glossary",
                       "32 aligned bytes: the least that the GPU fetches from global memory, however few of "
                       "them are wanted.")},
    {"coalescing", QT_TRANSLATE_NOOP("Glossary", "Coalescing"),
     QT_TRANSLATE_NOOP(
         "Glossary", "Lanes of a warp using neighbouring addresses, so that a few sectors serve them all.")},
    {"stride", QT_TRANSLATE_NOOP("Glossary", "Stride"),
     QT_TRANSLATE_NOOP("Glossary",
                       "The distance between the elements that neighbouring threads use, or that one thread "
                       "uses in turn.")},
    {"aos", QT_TRANSLATE_NOOP("Glossary", "AoS"),
     QT_TRANSLATE_NOOP("Glossary", "An array of structures: the fields of one record lie side by side.")},
    {"soa", QT_TRANSLATE_NOOP("Glossary", "SoA"),
     QT_TRANSLATE_NOOP("Glossary", "A structure of arrays: each field has an array of its own.")},
    {"shared", QT_TRANSLATE_NOOP("Glossary", "Shared memory"),
     QT_TRANSLATE_NOOP("Glossary", "A small, fast memory on the SM, which the threads of a block share.")},
    {"bank", QT_TRANSLATE_NOOP("Glossary", "Bank"),
     QT_TRANSLATE_NOOP("Glossary",
                       "One of the 32 parts of shared memory. Lanes that want different words from one bank "
                       "take turns: a bank conflict.")},
    {"dram", QT_TRANSLATE_NOOP("Glossary", "DRAM"),
     QT_TRANSLATE_NOOP("Glossary", "The GPU's main memory, which holds what kernels call global memory.")},
    {"l2", QT_TRANSLATE_NOOP("Glossary", "L2 cache"),
     QT_TRANSLATE_NOOP("Glossary",
                       "The cache between all the SMs and DRAM. Data that fits in it can be read faster than "
                       "DRAM allows.")},
    {"resident", QT_TRANSLATE_NOOP("Glossary", "Resident memory"),
     QT_TRANSLATE_NOOP("Glossary", "The data is already on the GPU, so no transfer is timed.")},
    {"pageable", QT_TRANSLATE_NOOP("Glossary", "Pageable memory"),
     QT_TRANSLATE_NOOP("Glossary",
                       "Ordinary host memory. The driver copies it through a pinned buffer of its own, which "
                       "takes longer.")},
    {"pinned", QT_TRANSLATE_NOOP("Glossary", "Pinned memory"),
     QT_TRANSLATE_NOOP("Glossary",
                       "Host memory that the system may not move, so that the GPU can copy it directly.")},
    {"managed", QT_TRANSLATE_NOOP("Glossary", "Managed memory"),
     QT_TRANSLATE_NOOP("Glossary",
                       "One pointer for CPU and GPU. Pages move to whichever touches them, or ahead of time "
                       "by a prefetch.")},
    {"zero-copy", QT_TRANSLATE_NOOP("Glossary", "Zero-copy"),
     QT_TRANSLATE_NOOP(
         "Glossary",
         "The kernel uses host memory where it lies, across the bus, with no copy before or after.")},
    {"stream", QT_TRANSLATE_NOOP("Glossary", "Stream"),
     QT_TRANSLATE_NOOP(
         "Glossary",
         "A queue of copies and kernels that run in order. Work in different streams may overlap.")},
    {"bandwidth", QT_TRANSLATE_NOOP("Glossary", "Bandwidth"),
     QT_TRANSLATE_NOOP("Glossary",
                       "The bytes that the task must read and write, divided by the time that it took.")},
    {"intensity", QT_TRANSLATE_NOOP("Glossary", "Arithmetic intensity"),
     QT_TRANSLATE_NOOP("Glossary", "The floating-point operations done for each byte moved.")},
    {"roofline", QT_TRANSLATE_NOOP("Glossary", "Roofline"),
     QT_TRANSLATE_NOOP(
         "Glossary",
         "The most arithmetic a second that memory and the processors allow, at each arithmetic intensity.")},
    {"bound", QT_TRANSLATE_NOOP("Glossary", "Bound"),
     QT_TRANSLATE_NOOP("Glossary",
                       "What limits a kernel: memory, arithmetic, the bus, or the cost of launching it. Only "
                       "easing that limit helps.")},
    {"median", QT_TRANSLATE_NOOP("Glossary", "Median"),
     QT_TRANSLATE_NOOP(
         "Glossary",
         "The middle one of the timed samples. One slow sample does not move it, as it would a mean.")},
    {"spread", QT_TRANSLATE_NOOP("Glossary", "Spread"),
     QT_TRANSLATE_NOOP("Glossary",
                       "How much the samples differ from each other. A difference that is smaller than this "
                       "may be chance.")},
    {"ptx", QT_TRANSLATE_NOOP("Glossary", "PTX"),
     QT_TRANSLATE_NOOP("Glossary", "The portable assembly language to which CUDA code is compiled.")},
    {"traced", QT_TRANSLATE_NOOP("Glossary", "Traced"),
     QT_TRANSLATE_NOOP(
         "Glossary",
         "Counted by stepping through the kernel's PTX on the CPU. It needs no GPU, and is never a time.")},
    {"predicted", QT_TRANSLATE_NOOP("Glossary", "Predicted"),
     QT_TRANSLATE_NOOP("Glossary",
                       "Worked out by the timing model from a trace and a card's profile. It is marked ≈, "
                       "and has a range.")},
    {"recorded", QT_TRANSLATE_NOOP("Glossary", "Recorded"),
     QT_TRANSLATE_NOOP("Glossary", "Measured earlier on the card that is named, and played back unchanged.")},
};

}  // namespace

std::vector<Term> glossary() {
  std::vector<Term> terms;
  for (const GlossaryEntry& entry : glossaryEntries) terms.push_back(entry.term());
  return terms;
}

QString definingTip(const QString& lead, std::initializer_list<std::string_view> ids) {
  QString tip = plainTip(lead);
  for (const GlossaryEntry& entry : glossaryEntries) {
    if (std::find(ids.begin(), ids.end(), entry.id) != ids.end()) tip += entry.paragraph();
  }
  return tip;
}

QString tipAbout(const QString& lead, std::string_view english) {
  static const QRegularExpression between("[^a-z0-9-]+");
  const QStringList words = toQt(english).toLower().split(between);
  QString tip = plainTip(lead);
  for (const GlossaryEntry& entry : glossaryEntries) {
    if (words.contains(toQt(entry.id)) || words.contains(toQt(entry.id) + 's')) tip += entry.paragraph();
  }
  return tip;
}

}  // namespace warpglass::gui
