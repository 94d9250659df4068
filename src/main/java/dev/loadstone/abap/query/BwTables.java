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
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the store behind a table name of BW, such as {@code /BI0/PMATERIAL} or {@code /BIC/ASALES00}. */
public final class BwTables {
    private static final Pattern GENERATED = Pattern.compile("(/\\w+/)([PQMA])(.+)");
    private static final Pattern ENDING = Pattern.compile("(.+)(00|[1-8])");

    private final Model model;

    public BwTables(Model model) {
        this.model = model;
    }

    /** A generated name taken apart. Only the name of a DataStore object has an ending. */
    private record Parts(String letter, Name store, String ending) {}

    public Optional<BwTable> find(String tableName) {
        Optional<BwTable> plain = model.findStore(Name.of(tableName)).map(this::rowsOf);
        // A store may itself be called like another's table, as /BIC/ASALES1 is. Only the usual tables go before it.
        return partsOf(tableName)
                .filter(parts -> plain.isEmpty()
                        || (!parts.store().hasNamespace()
                                && Set.of("", "00", "2").contains(parts.ending())))
                .flatMap(this::generated)
                .or(() -> plain);
    }

    /** The names of the stores that a table name may stand for, whether or not they exist. */
    public static Stream<Name> storesMeantBy(String tableName) {
        return Stream.concat(
                Stream.of(Name.of(tableName)), partsOf(tableName).stream().map(Parts::store));
    }

    /** Why a table that the store would have in BW is not found. */
    public Optional<String> refusal(String tableName) {
        return partsOf(tableName)
                .filter(parts -> parts.letter().equals("A") && find(tableName).isEmpty())
                .flatMap(parts -> model.findStore(parts.store())
                        .filter(store -> store.type() != StoreType.MASTER)
                        .map(store -> tableName + " is not supported: " + store.name()
                                + switch (parts.ending()) {
                                    case "1" -> " keeps no requests apart from its rows.";
                                    case "3" ->
                                        store.type() == StoreType.STANDARD
                                                ? " has a field that is named like a column of the change log."
                                                : " has no change log.";
                                    default -> " has no non-cumulative key figures.";
                                }
                                + " Its rows are in the view that ends in 7."));
    }

    private static Optional<Parts> partsOf(String tableName) {
        Matcher generated = GENERATED.matcher(tableName.toUpperCase(Locale.ROOT));
        if (!generated.matches()) {
            return Optional.empty();
        }
        String namespace = Name.namespaceGeneratedInto(generated.group(1));
        if (!generated.group(2).equals("A")) {
            return Optional.of(new Parts(generated.group(2), Name.of(namespace + generated.group(3)), ""));
        }
        return Optional.of(ENDING.matcher(generated.group(3)))
                .filter(Matcher::matches)
                .map(rest -> new Parts("A", Name.of(namespace + rest.group(1)), rest.group(2)));
    }

    /** Every table's usual name, from which to suggest one. */
    public List<String> names() {
        List<String> names = new ArrayList<>();
        for (StoreDefinition store : model.all(StoreDefinition.class)) {
            String namespace = store.name().namespace();
            String prefix = store.name().hasNamespace()
                    ? namespace
                    : store.name().toString().startsWith("0") ? "/BI0/" : "/BIC/";
            String id = store.name().id().substring(namespace.length());
            names.add(store.name().id());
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

    private static Optional<View> viewOf(StoreType type, String ending) {
        return switch (ending) {
            case "00", "2", "6", "7", "8" -> Optional.of(View.ACTIVE);
            case "1" ->
                switch (type) {
                    case STANDARD -> Optional.of(View.INBOUND);
                    case WRITE_OPTIMIZED -> Optional.of(View.ACTIVE);
                    // In BW, a cube's rows are divided between the tables 1 and 2, so code may read either or both.
                    case CUBE, MASTER, UNION -> Optional.empty();
                };
            case "3" -> Optional.of(View.CHANGE_LOG).filter(view -> type == StoreType.STANDARD);
            default -> Optional.empty();
        };
    }

    private Optional<BwTable> generated(Parts parts) {
        if (parts.letter().equals("A")) {
            return model.findStore(parts.store())
                    .filter(store -> store.type() != StoreType.MASTER)
                    .flatMap(
                            store -> viewOf(store.type(), parts.ending()).flatMap(view -> dataStoreTable(store, view)));
        }
        View view = switch (parts.letter()) {
            case "P" -> View.TIME_INDEPENDENT;
            case "Q" -> View.TIME_DEPENDENT;
            default -> View.ALL_ATTRIBUTES;
        };
        return model.findStore(parts.store())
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
                case ROWS, ACTIVE, INBOUND, CHANGE_LOG, ALL_ATTRIBUTES -> true;
                case TIME_DEPENDENT -> dependsOnTime;
                case TIME_INDEPENDENT -> !dependsOnTime;
            };
            if (shown && !store.key().contains(field.name())) {
                fields.add(field);
            }
        }
        return List.copyOf(fields);
    }

    private Optional<BwTable> dataStoreTable(StoreDefinition store, View view) {
        List<Field> fields = new ArrayList<>(model.readableFields(store));
        if (view == View.CHANGE_LOG) {
            fields.addAll(
                    0,
                    List.of(BwTable.LOG_REQUEST, BwTable.LOG_PACKAGE, BwTable.LOG_RECORD, StoreDefinition.RECORD_MODE));
        }
        return Optional.of(new BwTable(store, view, List.copyOf(fields)))
                .filter(table -> Set.copyOf(Field.names(fields)).size() == fields.size());
    }
}
