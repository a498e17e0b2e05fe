#include "gui/views/device_page.hpp"

#include <QCoreApplication>
#include <QVBoxLayout>

#include "gui/translation/text.hpp"
#include "model/units.hpp"

namespace warpglass::gui {
namespace {

/// Writes the page's HTML. Every word is escaped, since names and reasons can come from a file.
class FactSheet {
  Q_DECLARE_TR_FUNCTIONS(FactSheet)

 public:
  explicit FactSheet(const Theme& theme) : muted_(theme.muted.name()) {}

  QString cpu(const CpuInfo& about) const {
    QString rows =
        row(tr("Name"), toQt(about.name)) + row(tr("Threads allowed"), QString::number(about.threads));
    if (about.memory_bytes > 0) rows += row(tr("Memory free"), bytes(about.memory_bytes));
    if (!about.blas.empty()) rows += row(tr("OpenBLAS kernels"), toQt(about.blas));
    return section(tr("CPU"), rows);
  }

  QString gpu(const QString& title, const Machine& machine) const {
    if (!machine.gpu)
      return section(title, row(tr("None in use"), machine.no_gpu ? toQt(*machine.no_gpu) : ""));
    const GpuInfo& about = *machine.gpu;
    return section(
        title,
        row(tr("Name"), toQt(about.name)) +
            row(tr("Compute capability"), QString("%1.%2").arg(about.major).arg(about.minor)) +
            row(tr("Multiprocessors"), QString::number(about.multiprocessors)) +
            row(tr("Memory"),
                tr("%1, of which %2 free").arg(bytes(about.memory_bytes), bytes(about.free_bytes))) +
            row(tr("Peak bandwidth"), toQt(format_rate(about.peak_bytes_per_second))) +
            row(tr("L2 cache"), bytes(about.l2_bytes)) +
            row(tr("CUDA"),
                tr("driver %1, runtime %2").arg(cuda(about.driver_version), cuda(about.runtime_version))) +
            row(tr("Display watchdog"), about.watchdog ? tr("on: long kernels are refused") : tr("off")));
  }

  QString ceilings(const Machine& machine) const {
    const Ceilings& best = machine.ceilings.value();
    const auto rate = [](double perSecond) { return toQt(format_rate(perSecond)); };
    const auto flops = [](double perSecond) {
      return tr("%1 TFLOP/s").arg(toQt(format_number(perSecond / 1e12)));
    };
    QString dram = rate(best.dram_rate);
    if (machine.gpu && machine.gpu->peak_bytes_per_second > 0) {
      dram = tr("%1, which is %2 of the peak")
                 .arg(dram, toQt(format_percent(best.dram_rate / machine.gpu->peak_bytes_per_second)));
    }
    return section(
        tr("Ceilings measured on %1").arg(machine.gpu ? toQt(machine.gpu->short_name()) : tr("the GPU")),
        row(tr("DRAM"), dram) + row(tr("L2 cache"), rate(best.l2_rate)) +
            row(machine.gpu && machine.gpu->integrated ? tr("Copies within the host's memory")
                                                       : tr("PCIe, pinned"),
                tr("%1 up, %2 down").arg(rate(best.upload_rate), rate(best.download_rate))) +
            row(tr("Arithmetic"),
                tr("%1 in float, %2 in double").arg(flops(best.float_rate), flops(best.double_rate))) +
            row(tr("An empty kernel"), tr("%1 on the GPU, %2 to launch it and wait")
                                           .arg(toQt(format_seconds(best.empty_kernel_seconds)),
                                                toQt(format_seconds(best.launch_seconds)))));
  }

  QString modes(const Machine& machine) const {
    QString rows;
    for (const MemoryModeInfo& mode : memory_modes) {
      const auto why = why_unavailable(machine, mode.mode);
      const QString verdict = !why          ? tr("✓ Available")
                              : machine.gpu ? tr("✗ Unavailable: %1").arg(toQt(*why))
                                            : tr("✗ Needs a GPU");
      rows += QString("<tr><td width='190' style='color:%1'>%2</td><td>%3</td><td>%4</td></tr>")
                  .arg(muted_, phrase(mode.label).toHtmlEscaped(),
                       phrase(mode.help).toHtmlEscaped() + "&nbsp; &nbsp;", verdict.toHtmlEscaped());
    }
    return section(tr("Memory modes"), rows);
  }

  QString elsewhere(const Machine& machine) const {
    return section(tr("The results on screen were measured on"),
                   row(tr("CPU"), toQt(machine.cpu.name)) +
                       row(tr("GPU"), machine.gpu ? toQt(machine.gpu->name) : tr("none")));
  }

  /// For a backend other than this computer.
  QString away(const Scene& scene) const {
    const QString unmeasured = scene.backend.kind == Backend::Kind::predicted
                                   ? tr("Predictions, from a profile of the GPU below")
                                   : tr("A recording, made on the machine below");
    const QString what = !scene.backend.is_remote() ? unmeasured
                         : scene.machine
                             ? tr("%1, which has the machine below").arg(toQt(to_string(scene.backend)))
                             : tr("%1, which has not been asked yet: run something, or test the connection")
                                   .arg(toQt(to_string(scene.backend)));
    QString rows = row(tr("Run on"), what);
    for (const BackendOption& offer : scene.offers) {
      if (offer.backend.kind != Backend::Kind::local) continue;
      const Machine& here = *offer.machine;
      rows +=
          row(tr("This computer"), here.gpu ? toQt(here.gpu->name) : toQt(here.no_gpu.value_or(Message{})));
    }
    return section(tr("Where results come from"), rows);
  }

 private:
  static QString bytes(Count count) { return toQt(format_bytes(static_cast<double>(count))); }
  static QString cuda(int number) { return QString("%1.%2").arg(number / 1000).arg(number % 1000 / 10); }

  static QString section(const QString& title, const QString& rows) {
    return "<h3 style='margin-top:14px; margin-bottom:4px'>" + title.toHtmlEscaped() +
           "</h3><table cellspacing='0' cellpadding='3'>" + rows + "</table>";
  }

  QString row(const QString& name, const QString& value) const {
    return QString("<tr><td width='190' style='color:%1'>%2</td><td>%3</td></tr>")
        .arg(muted_, name.toHtmlEscaped(), value.toHtmlEscaped());
  }

  QString muted_;
};

bool sameProcessors(const Machine& one, const Machine& other) {
  return one.cpu.name == other.cpu.name && (!one.gpu || (other.gpu && one.gpu->name == other.gpu->name));
}

}  // namespace

DevicePage::DevicePage() : browser_(new QTextBrowser) {
  browser_->setObjectName("device");
  browser_->setAccessibleName(tr("Processors and memory modes"));
  browser_->setFrameShape(QFrame::NoFrame);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(20, 12, 6, 0);
  column->addWidget(browser_);
}

void DevicePage::present(const Scene& scene) {
  const FactSheet sheet(scene.theme);
  const bool away = scene.backend.kind != Backend::Kind::local && scene.backend.kind != Backend::Kind::cpu;
  QString html = away ? sheet.away(scene) : scene.machine ? QString() : tr("Looking for a GPU…");
  if (scene.machine) {
    html += sheet.cpu(scene.machine->cpu);
    for (const BackendOption& offer : scene.offers) {
      if (away || !offer.isHere() || !offer.machine->gpu) continue;
      html += sheet.gpu(tr("GPU %1").arg(offer.device), *offer.machine);
    }
    if (away || !scene.machine->gpu) html += sheet.gpu(tr("GPU"), *scene.machine);
    const Results& results = *scene.results;
    if (!results.measurements.empty() && !sameProcessors(results.start.machine, *scene.machine)) {
      html += sheet.elsewhere(results.start.machine);
    }
    if (results.start.machine.ceilings) {
      html += sheet.ceilings(results.start.machine);
    } else if (scene.machine->ceilings) {
      html += sheet.ceilings(*scene.machine);
    }
    html += sheet.modes(*scene.machine);
  }
  if (html == html_) return;  // setting it again would scroll to the top
  html_ = html;
  browser_->setHtml(html_);
}

}  // namespace warpglass::gui
