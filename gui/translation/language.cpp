#include "gui/translation/language.hpp"

#include <QCoreApplication>
#include <QFontMetrics>
#include <QGuiApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>
#include <clocale>

#include "gui/translation/text.hpp"

// A static library's resources are linked only if they are named, and outside any namespace.
static void linkTranslations() {
  Q_INIT_RESOURCE(translations);
}

// Qt adopts the user's C locale, with which strtod and printf would use a decimal comma, and strerror would
// put another language into results files.
static void keepOutputInTheCLocale() {
  std::setlocale(LC_NUMERIC, "C");
  std::setlocale(LC_MESSAGES, "C");
}
Q_COREAPP_STARTUP_FUNCTION(keepOutputInTheCLocale)

namespace warpglass::gui {
namespace {

constexpr const char* codeContext = "Language code";
constexpr const char* translatorName = "warpglass-translator";

/// Answers for the window and for the engine. Qt guards its list of translators, so any thread may ask.
class Translator : public QTranslator {
 public:
  Translator(const QString& code, QObject* parent) : QTranslator(parent), code_(code) {
    setObjectName(translatorName);
    linkTranslations();
    if (!load(":/translations/warpglass_" + code + ".qm"))
      throw Error(say("no-translation", "The translations in this program are damaged."));
  }

  QString translate(const char* context, const char* source, const char* comment, int count) const override {
    if (qstrcmp(context, codeContext) == 0) return code_;
    // The window has one context, so that words keep their translation when they move to another class.
    const bool isOwnContext = qstrcmp(context, "Lessons") == 0 || qstrcmp(context, "Engine") == 0;
    return QTranslator::translate(isOwnContext ? context : "Window", source, comment, count);
  }

 private:
  QString code_;
};

/// The first of the user's preferred languages that we have.
Language systemLanguage() {
  for (const QString& name : QLocale::system().uiLanguages()) {
    const QLocale locale(name);
    if (locale.language() == QLocale::English) break;
    if (locale.script() == QLocale::SimplifiedHanScript) return Language::chinese;
  }
  return Language::english;
}

}  // namespace

std::optional<Language> parseLanguage(const QString& name) {
  const QString code = name.toLower().replace('-', '_');
  if (code == "system") return std::nullopt;
  if (code == "en") return Language::english;
  if (code == "zh_cn" || code == "zh") return Language::chinese;
  throw Refusal(say("unknown-language", "“{typed}” is not one of: {choices}.",
                    {{"typed", name.toStdString()}, {"choices", "system, en, zh_CN"}})
                    .about("language"));
}

void useLanguage(Language language) {
  if (language == currentLanguage()) return;
  QCoreApplication* application = QCoreApplication::instance();
  for (QTranslator* old : application->findChildren<QTranslator*>(translatorName)) {
    QCoreApplication::removeTranslator(old);
    delete old;
  }
  if (language == Language::english) return;
  auto* ours = new Translator(codeOf(language), application);
  QCoreApplication::installTranslator(ours);
  // Qt's own dialogs and buttons. Installed last, it is asked first.
  auto* qts = new QTranslator(ours);
  if (qts->load("qtbase_" + codeOf(language), QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
    QCoreApplication::installTranslator(qts);
}

Language currentLanguage() {
  const char* const english = "en";
  return QCoreApplication::translate(codeContext, english) == english ? Language::english : Language::chinese;
}

QString codeOf(Language language) {
  return language == Language::chinese ? "zh_CN" : "en";
}

QString useLanguageOrEnglish(std::optional<Language> choice) {
  const Language wanted = choice.value_or(systemLanguage());
  const bool hasFont = wanted == Language::english || QFontMetrics(QGuiApplication::font()).inFontUcs4(U'线');
  useLanguage(hasFont ? wanted : Language::english);
  if (hasFont) return {};
  return "No font on this computer has Chinese characters. Install one, such as the package "
         "fonts-droid-fallback, and start Warpglass again.";
}

}  // namespace warpglass::gui
