package dev.loadstone.abap.query;

import dev.loadstone.abap.query.BwTable.View;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the store behind a table name of BW, such as {@code /BI0/PMATERIAL} or {@code /BIC/ASALES00}. */
public final class BwTables {
    private static final Pattern GENERATED = Pattern.compile("/BI[0C]/([PQMA])(.+)");
    private static final List<String> ACTIVE_TABLE_ENDINGS = List.of("00", "2");

    private final Model model;

    public BwTables(Model model) {
        this.model = model;
    }

    public Optional<BwTable> find(String tableName) {
        Matcher generated = GENERATED.matcher(tableName.toUpperCase(Locale.ROOT));
        Optional<BwTable> table =
                generated.matches() ? generated(generated.group(1), generated.group(2)) : Optional.empty();
        return table.or(() -> model.findStore(Name.of(tableName)).map(this::rowsOf));
    }

    /** Every table's usual name, from which to suggest one. */
    public List<String> names() {
        List<String> names = new ArrayList<>();
        for (StoreDefinition store : model.all(StoreDefinition.class)) {
            String prefix = store.name().toString().startsWith("0") ? "/BI0/" : "/BIC/";
            String id = store.name().id();
            names.add(id);
            if (store.type() != StoreType.MASTER) {
                names.add(prefix + "A" + id + "00");
            } else {
                (store.isTimeDependent() ? List.of("P", "Q", "M") : List.of("P", "M"))
                        .forEach(letter -> names.add(prefix + letter + id));
            }
        }
        return names;
    }

    public BwTable rowsOf(StoreDefinition store) {
        return new BwTable(store, View.ROWS, model.readableFields(store));
    }

    private Optional<BwTable> generated(String letter, String rest) {
        if (letter.equals("A")) {
            return ACTIVE_TABLE_ENDINGS.stream()
                    .filter(rest::endsWith)
                    .flatMap(ending ->
                            model.findStore(Name.of(rest.substring(0, rest.length() - ending.length()))).stream())
                    .filter(store -> store.type() != StoreType.MASTER)
                    .findFirst()
                    .map(this::rowsOf);
        }
        View view = switch (letter) {
            case "P" -> View.TIME_INDEPENDENT;
            case "Q" -> View.TIME_DEPENDENT;
            default -> View.ALL_ATTRIBUTES;
        };
        return model.findStore(Name.of(rest))
                .filter(store -> store.type() == StoreType.MASTER)
                .filter(store -> view != View.TIME_DEPENDENT || store.isTimeDependent())
                .map(store -> new BwTable(store, view, masterDataFields(store, view)));
    }

    /** In BW's order, which matters where {@code SELECT *} fills a structure by position. */
    private static List<Field> masterDataFields(StoreDefinition store, View view) {
        List<Field> fields = new ArrayList<>();
        store.key().forEach(name -> Field.find(store.fields(), name).ifPresent(fields::add));
        fields.add(BwTable.OBJECT_VERSION);
        if (store.isTimeDependent() && view != View.TIME_INDEPENDENT) {
            fields.add(new Field(Field.DATETO, FieldType.DATE));
            fields.add(new Field(Field.DATEFROM, FieldType.DATE));
        }
        for (Field field : store.fields()) {
            boolean dependsOnTime = store.timeDependent().contains(field.name());
            boolean shown = switch (view) {
                case ROWS, ALL_ATTRIBUTES -> true;
                case TIME_DEPENDENT -> dependsOnTime;
                case TIME_INDEPENDENT -> !dependsOnTime;
            };
            if (shown && !store.key().contains(field.name())) {
                fields.add(field);
            }
        }
        return List.copyOf(fields);
    }
}
