package dev.loadstone.model.yaml;

import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A mapping that is being written, either one key to a line or {@linkplain #inline() on one line}. */
final class YamlBlock {
    private static final String INDENT = "  ";

    private final List<String> lines = new ArrayList<>();

    /** The value is YAML already. */
    YamlBlock put(String key, String value) {
        lines.add(key + ": " + value);
        return this;
    }

    YamlBlock putText(String key, @Nullable Object text) {
        return text == null ? this : put(key, InlineValues.text(text.toString()));
    }

    YamlBlock putNames(String key, List<Name> names) {
        return names.isEmpty() ? this : put(key, InlineValues.names(names));
    }

    YamlBlock putWord(String key, @Nullable Enum<?> word, @Nullable Enum<?> usual) {
        return word == null || word.equals(usual) ? this : put(key, InlineValues.text(Words.of(word)));
    }

    YamlBlock putNumber(String key, long number, long usual) {
        return number == usual ? this : put(key, Long.toString(number));
    }

    YamlBlock putBlock(String key, YamlBlock block) {
        if (block.isEmpty()) {
            return put(key, "{}");
        }
        lines.add(key + ":");
        block.lines.forEach(this::addIndented);
        return this;
    }

    /** One element to a line; each is YAML already. */
    YamlBlock putList(String key, List<String> elements) {
        if (elements.isEmpty()) {
            return put(key, "[]");
        }
        lines.add(key + ":");
        elements.forEach(element -> addIndented("- " + element));
        return this;
    }

    /** Left out if there are no entries. */
    <T> YamlBlock putEach(String key, Map<Name, T> entries, EntryWriter<T> writer) {
        return entries.isEmpty() ? this : putBlock(key, of(entries, writer));
    }

    static <T> YamlBlock of(Map<Name, T> entries, EntryWriter<T> writer) {
        YamlBlock block = new YamlBlock();
        entries.forEach((name, value) -> writer.write(block, InlineValues.name(name), value));
        return block;
    }

    @FunctionalInterface
    interface EntryWriter<T> {
        void write(YamlBlock block, String key, T value);
    }

    /** As a literal block, which reads and diffs line by line, unless that could not hold the text exactly. */
    YamlBlock putCode(String key, String code) {
        if (code.isBlank()
                || !code.codePoints()
                        .allMatch(each -> each == '\n' || each == '\t' || InlineValues.isPrintable(each))) {
            return put(key, InlineValues.text(code));
        }
        String indentation = Character.isWhitespace(code.charAt(0)) ? String.valueOf(INDENT.length()) : "";
        String chomping = code.endsWith("\n\n") ? "+" : code.endsWith("\n") ? "" : "-";
        put(key, "|" + indentation + chomping);
        code.lines().forEach(this::addIndented);
        return this;
    }

    private void addIndented(String line) {
        lines.add(line.isEmpty() ? "" : INDENT + line);
    }

    boolean isEmpty() {
        return lines.isEmpty();
    }

    /** For a mapping that holds no nested block and no code. */
    String inline() {
        return "{" + String.join(", ", lines) + "}";
    }

    @Override
    public String toString() {
        return String.join("\n", lines) + "\n";
    }
}
