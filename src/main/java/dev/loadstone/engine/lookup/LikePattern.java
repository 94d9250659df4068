package dev.loadstone.engine.lookup;

/** SQL's LIKE: {@code %} is any run of characters and {@code _} is one. */
final class LikePattern {
    private LikePattern() {}

    // Goes back to the last run only, so that no pattern takes exponential time.
    static boolean matches(String pattern, String escape, String text) {
        int inPattern = 0;
        int inText = 0;
        int afterRun = -1;
        int retryAt = 0;
        while (inText < text.length() || inPattern < pattern.length()) {
            boolean escaped = !escape.isEmpty() && pattern.startsWith(escape, inPattern);
            int at = inPattern + (escaped ? escape.length() : 0);
            int wanted = at < pattern.length() ? pattern.codePointAt(at) : -1;
            int found = inText < text.length() ? text.codePointAt(inText) : -1;
            if (wanted == '%' && !escaped) {
                afterRun = ++inPattern;
                retryAt = inText;
            } else if (found >= 0 && (wanted == found || (wanted == '_' && !escaped))) {
                inPattern = at + Character.charCount(wanted);
                inText += Character.charCount(found);
            } else if (afterRun >= 0 && retryAt < text.length()) {
                retryAt += Character.charCount(text.codePointAt(retryAt));
                inPattern = afterRun;
                inText = retryAt;
            } else {
                return false;
            }
        }
        return true;
    }
}
