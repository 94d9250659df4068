package dev.loadstone.model.yaml;

import dev.loadstone.model.problem.ProblemCode;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;

/** The {@code fields} of a source or store. */
final class FieldsYaml {
    private static final Pattern CUT_AT_COMMA = Pattern.compile("(?i)dec *\\( *\\d+");

    private FieldsYaml() {}

    /** Repeated names stay: a draft may have them, and checking reports them. */
    static List<Field> read(YamlItem mapping) {
        List<Field> fields = new ArrayList<>();
        Iterator<YamlItem> entries = mapping.entries().iterator();
        while (entries.hasNext()) {
            YamlItem entry = entries.next();
            FieldType type = FieldType.STRING;
            if (entry.isEmpty()) {
                entry.report(ProblemCode.MISSING, "The field has no type.");
            } else if (entry.isScalar() && CUT_AT_COMMA.matcher(entry.text()).matches() && entries.hasNext()) {
                entry.report(
                        ProblemCode.INVALID_YAML,
                        "Between braces, a comma ends the value. Put the type in quotes: \"dec(15,2)\".");
                entries.next();
            } else {
                type = entry.parsed(FieldType::parse).orElse(type);
            }
            fields.add(new Field(Name.of(entry.key()), type));
        }
        return fields;
    }

    static void write(List<Field> fields, YamlBlock document) {
        YamlBlock block = new YamlBlock();
        fields.forEach(
                field -> block.put(InlineValues.name(field.name()), field.type().toString()));
        if (!block.isEmpty()) {
            document.putBlock("fields", block);
        }
    }
}
