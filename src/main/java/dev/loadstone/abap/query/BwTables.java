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
    private static final List<Field> REQUEST_COLUMNS =
            List.of(BwTable.LOG_REQUEST, BwTable.LOG_PACKAGE, BwTable.LOG_RECORD, StoreDefinition.RECORD_MODE);

    private final Model model;
    private final boolean inFullLayout;

    public BwTables(Model model) {
        this(model, false);
    }

    /** With {@code inFullLayout}, the technical columns are among the fields of a table, in BW's order. */
    public BwTables(Model model, boolean inFullLayout) {
        this.model = model;
        this.inFullLayout = inFullLayout;
    }

    public static boolean isTechnical(Name column) {
        return Field.find(REQUEST_COLUMNS, column).isPresent() || column.equals(BwTable.CHANGED.name());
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
                                    case "1" -> " has no inbound table.";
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
            String prefix = store.name().generatedNamespaces().getFirst();
            String id = store.name().local();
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
        return new BwTable(store, View.ROWS, model.readableFields(store), List.of());
    }

    private static Optional<View> viewOf(StoreType type, String ending) {
        return switch (ending) {
            case "00", "2" -> Optional.of(View.ACTIVE);
            case "6", "7", "8" -> Optional.of(View.REPORTING);
            case "1" -> Optional.of(View.INBOUND).filter(view -> type != StoreType.UNION);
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
                .map(store -> masterDataTable(store, view));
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
                case ROWS, ACTIVE, REPORTING, INBOUND, CHANGE_LOG, ALL_ATTRIBUTES -> true;
                case TIME_DEPENDENT -> dependsOnTime;
                case TIME_INDEPENDENT -> !dependsOnTime;
            };
            if (shown && !store.key().contains(field.name())) {
                fields.add(field);
            }
        }
        return List.copyOf(fields);
    }

    private BwTable masterDataTable(StoreDefinition store, View view) {
        List<Field> fields = masterDataFields(store, view);
        int afterKey = Math.max(fields.indexOf(BwTable.OBJECT_VERSION), Field.indexOf(fields, Field.DATEFROM)) + 1;
        return withTechnical(store, view, fields, List.of(BwTable.CHANGED), afterKey);
    }

    private Optional<BwTable> dataStoreTable(StoreDefinition store, View view) {
        List<Field> fields = model.readableFields(store);
        if (view == View.CHANGE_LOG) {
            List<Field> all =
                    Stream.concat(REQUEST_COLUMNS.stream(), fields.stream()).toList();
            return Optional.of(new BwTable(store, view, all, List.of()))
                    .filter(table -> Set.copyOf(Field.names(all)).size() == all.size());
        }
        // A cube's rows are summed over its requests.
        return Optional.of(
                view == View.INBOUND && store.type() != StoreType.CUBE
                        ? withTechnical(store, view, fields, REQUEST_COLUMNS, 0)
                        : withTechnical(
                                store,
                                view,
                                fields,
                                List.of(StoreDefinition.RECORD_MODE),
                                store.key().size()));
    }

    private BwTable withTechnical(StoreDefinition store, View view, List<Field> own, List<Field> columns, int place) {
        List<Field> technical = columns.stream()
                .filter(column -> Field.find(own, column.name()).isEmpty())
                .toList();
        List<Field> fields = new ArrayList<>(own);
        if (inFullLayout) {
            fields.addAll(place, technical);
        }
        return new BwTable(store, view, List.copyOf(fields), technical);
    }
}
