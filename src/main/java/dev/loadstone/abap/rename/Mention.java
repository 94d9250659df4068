package dev.loadstone.abap.rename;

import dev.loadstone.abap.parse.CodeWord;
import dev.loadstone.abap.parse.CodeWords;
import dev.loadstone.model.rename.Rename;
import dev.loadstone.model.value.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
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

    private static final String TYPE_LETTERS = "OI";

    static List<Mention> in(int part, String code, boolean isFormula, Rename rename) {
        Name from = rename.from();
        String name = "(?<name>" + Pattern.quote(from.local()) + ")";
        String namespaces = String.join("|", from.generatedNamespaces());
        String plain = "(?<prefix>(?:" + namespaces + ")(?:" + (from.hasNamespace() ? "S_)?" : ")|0|") + ")(?<letters>)"
                + name;
        String generated = "(?<prefix>" + namespaces + ")(?<letters>%s)";
        List<Pattern> spellings = Stream.of(
                        plain,
                        generated.formatted(TYPE_LETTERS) + name,
                        // A literal may name a part of a component.
                        rename.isOfField() ? plain + "[+(].*" : generated.formatted("[PQMA]") + name + "(?:00|[1-8]|)")
                .map(regex -> Pattern.compile(regex, Pattern.CASE_INSENSITIVE))
                .toList();
        List<Mention> mentions = new ArrayList<>();
        for (CodeWord word : isFormula ? CodeWords.ofFormula(code) : CodeWords.ofAbap(code)) {
            String written = code.substring(word.start(), word.end());
            spellings.stream()
                    .map(spelling -> spelling.matcher(written))
                    .filter(Matcher::matches)
                    .findFirst()
                    .ifPresent(match -> mentions.add(new Mention(part, word, written, respelled(match, rename))));
        }
        return mentions;
    }

    private static String respelled(Matcher old, Rename rename) {
        Name to = rename.to();
        String name = old.group("name");
        UnaryOperator<String> inCase =
                text -> name.equals(name.toUpperCase(Locale.ROOT)) ? text : text.toLowerCase(Locale.ROOT);
        String prefix = old.group("prefix");
        if (!to.namespace().equals(rename.from().namespace())) {
            prefix = inCase.apply(
                    old.group("letters").isEmpty()
                            ? to.namespace()
                            : to.generatedNamespaces().getFirst());
        } else if (prefix.equals("0") && !to.toString().startsWith("0")) {
            prefix = "";
        }
        return prefix
                + old.group("letters")
                + inCase.apply(to.local())
                + old.group().substring(old.end("name"));
    }

    /** Whether it can change the meaning of other statements than its own, as a type, a constant or a macro does. */
    boolean reachesFar() {
        return word.kind() != CodeWord.Kind.WORD || written.matches("(?i)/\\w+/" + TYPE_LETTERS + ".*");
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
