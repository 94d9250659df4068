package dev.loadstone.engine.program;

import dev.loadstone.data.row.Row;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Values;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Names the source row that an image from a change log belongs to. The names are stored, so they stay the same when a
 * key field is widened or the key is reordered.
 */
public final class SourceKeys {
    /** Well below what an index entry can hold, in the widest encoding. */
    public static final int LONGEST_SPELLED_OUT = 500;

    private final List<Field> fields;
    private final int memberSlot;
    private final Map<String, List<Part>> partsByStore = new HashMap<>();

    private record Part(Name name, int slot, Form form) {}

    private enum Form {
        TEXT,
        DIGITS,
        NUMBER,
        DATE,
        TIME
    }

    SourceKeys(List<Field> sourceFields, List<StoreDefinition> changeLogs, boolean ofUnion) {
        fields = sourceFields;
        memberSlot = ofUnion ? Field.indexOf(sourceFields, Field.INFOPROV) : -1;
        for (StoreDefinition store : changeLogs) {
            partsByStore.put(
                    store.name().id(),
                    store.key().stream()
                            .sorted()
                            .map(name -> new Part(
                                    name,
                                    Field.indexOf(sourceFields, name),
                                    formOf(Field.find(store.fields(), name)
                                            .orElseThrow()
                                            .type())))
                            .toList());
        }
    }

    private static Form formOf(FieldType type) {
        return switch (type.kind()) {
            case CHAR, STRING -> type.alpha() ? Form.DIGITS : Form.TEXT;
            case NUMC -> Form.DIGITS;
            case INT, INT8, DEC, FLOAT -> Form.NUMBER;
            case DATE -> Form.DATE;
            case TIME -> Form.TIME;
        };
    }

    /** For each store, a text that stays the same as long as the names of its rows do. */
    public Map<Name, String> signatures() {
        Map<Name, String> signatures = new LinkedHashMap<>();
        partsByStore.forEach((store, parts) -> signatures.put(
                Name.ofId(store),
                parts.stream()
                        .map(part -> part.name().id() + " " + part.form().name())
                        .collect(Collectors.joining(", "))));
        return signatures;
    }

    /** The key's fields in one of the {@link #signatures}, in the order of their values in a row's name. */
    public static List<Name> fieldsOf(String signature) {
        return Stream.of(signature.split(", ", -1)).map(SourceKeys::fieldOf).toList();
    }

    /** The signature of the same key under other names. */
    public static String renamed(String signature, UnaryOperator<Name> names) {
        return Stream.of(signature.split(", ", -1))
                .map(part -> names.apply(fieldOf(part)).id() + part.substring(part.indexOf(' ')))
                .sorted(Comparator.comparing(SourceKeys::fieldOf))
                .collect(Collectors.joining(", "));
    }

    private static Name fieldOf(String partOfSignature) {
        return Name.ofId(partOfSignature.substring(0, partOfSignature.indexOf(' ')));
    }

    /** Whether the row is of a standard store. */
    public boolean covers(Row row) {
        return memberSlot < 0 ? !partsByStore.isEmpty() : partsByStore.containsKey(row.text(memberSlot));
    }

    /** Null for a row of a union's member that is no standard store. */
    public @Nullable String of(Row row) {
        if (!covers(row)) {
            return null;
        }
        String store = memberSlot < 0 ? partsByStore.keySet().iterator().next() : row.text(memberSlot);
        StringBuilder name = new StringBuilder(store);
        for (Part part : partsByStore.getOrDefault(store, List.of())) {
            name.append('|').append(textOf(row, part).replace("\\", "\\\\").replace("|", "\\|"));
        }
        return name.length() <= LONGEST_SPELLED_OUT
                ? name.toString()
                : store + "#" + UUID.nameUUIDFromBytes(name.toString().getBytes(StandardCharsets.UTF_8));
    }

    private String textOf(Row row, Part part) {
        return switch (part.form()) {
            case TEXT, DATE, TIME -> row.text(part.slot());
            case DIGITS -> withoutLeadingZeros(row.text(part.slot()));
            case NUMBER ->
                withoutTrailingZeros(Values.format(fields.get(part.slot()).type(), row.get(part.slot())));
        };
    }

    private static String withoutLeadingZeros(String text) {
        int first = 0;
        while (first < text.length() - 1 && text.charAt(first) == '0') {
            first++;
        }
        return first > 0 && text.chars().allMatch(letter -> letter >= '0' && letter <= '9')
                ? text.substring(first)
                : text;
    }

    private static String withoutTrailingZeros(String number) {
        return number.indexOf('.') < 0
                ? number
                : new BigDecimal(number).stripTrailingZeros().toPlainString();
    }
}
