#pragma once

#include <QString>
#include <optional>

namespace warpglass::gui {

enum class Language { english, chinese };

/// Reads the value of --language; nothing for `system`. Throws a Refusal.
std::optional<Language> parseLanguage(const QString& name);

/// Makes the application speak it, from now on. Widgets that exist keep their words.
void useLanguage(Language language);
Language currentLanguage();

/// `en` or `zh_CN`.
QString codeOf(Language language);

/// Uses the choice, or with none the system's language. If no font can draw that, it uses English, and
/// returns what to install; otherwise nothing.
QString useLanguageOrEnglish(std::optional<Language> choice);

}  // namespace warpglass::gui
