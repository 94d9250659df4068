package dev.loadstone.abap.rename;

import dev.loadstone.abap.parse.CodeWord;
import dev.loadstone.abap.parse.CodeWords;
import dev.loadstone.model.rename.Rename;
import dev.loadstone.model.value.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A token that is spelled like the old name. Only the compiler can tell whether it means that.
 *
 * @param part the index of its text among the object's {@link CodePart}s
 * @param renamed the same token with the new name, in the same case and with the same prefix and ending
 */
record Mention(int part, CodeWord word, String written, String renamed) {

    private static final String TYPE_PREFIX = "/BI[0C]/OI";
    private static final String PLAIN_PREFIX = "(?:/BI[0C]/|0)?";

    static List<Mention> in(int part, String code, boolean isFormula, Rename rename) {
        String name = Pattern.quote(rename.from().id());
        List<Pattern> spellings = Stream.of(
                        "(" + PLAIN_PREFIX + ")" + name + "()",
                        "(" + TYPE_PREFIX + ")" + name + "()",
                        rename.isOfField()
                                // A literal may name a part of a component.
                                ? "(" + PLAIN_PREFIX + ")" + name + "([+(].*)"
                                : "(/BI[0C]/[PQMA])" + name + "(00|[1-8]|)")
                .map(regex -> Pattern.compile(regex, Pattern.CASE_INSENSITIVE))
                .toList();
        List<Mention> mentions = new ArrayList<>();
        for (CodeWord word : isFormula ? CodeWords.ofFormula(code) : CodeWords.ofAbap(code)) {
            String written = code.substring(word.start(), word.end());
            spellings.stream()
                    .map(spelling -> spelling.matcher(written))
                    .filter(Matcher::matches)
                    .findFirst()
                    .ifPresent(match -> mentions.add(new Mention(part, word, written, respelled(match, rename.to()))));
        }
        return mentions;
    }

    private static String respelled(Matcher old, Name to) {
        String name = old.group().substring(old.end(1), old.start(2));
        boolean lower = !name.equals(name.toUpperCase(Locale.ROOT));
        String prefix = old.group(1).equals("0") && !to.toString().startsWith("0") ? "" : old.group(1);
        return prefix + (lower ? to.lowerCase() : to.id()) + old.group(2);
    }

    /** Whether it can change the meaning of other statements than its own, as a type, a constant or a macro does. */
    boolean reachesFar() {
        return word.kind() != CodeWord.Kind.WORD || written.matches("(?i)" + TYPE_PREFIX + ".*");
    }

    boolean isInStatementAt(int line) {
        return word.firstLine() <= line && line <= word.lastLine();
    }

    /** In a SELECT's list, an alias lets a column go on matching the component that it has matched. */
    List<String> spellings() {
        return word.kind() == CodeWord.Kind.LITERAL
                ? List.of(renamed)
                : List.of(renamed, renamed + " AS " + written, written + " AS " + renamed);
    }
}
