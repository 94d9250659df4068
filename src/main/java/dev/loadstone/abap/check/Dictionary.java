package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.SqlQuery;
import dev.loadstone.abap.ast.Statement;
import dev.loadstone.abap.parse.AbapSyntax;
import dev.loadstone.abap.parse.IncludeSource;
import dev.loadstone.abap.query.BwTable;
import dev.loadstone.abap.query.BwTables;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.Type;
import dev.loadstone.model.check.ImplicitDependencies;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.RoutineKind;
import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The types that need no declaration: those of the model, and the {@link SapTypes}. */
final class Dictionary {
    private static final Pattern INFO_OBJECT = Pattern.compile("(/\\w+/)OI(\\w+)");

    private final Model model;
    private final BwTables tables;
    private final List<Field> nearFields;
    private final List<BwTable> nearTables = new ArrayList<>();
    private @Nullable TransformationPlan unsearched;
    private final Set<ObjectId> typeGivers = new HashSet<>();
    private final Set<Name> searchedFields = new HashSet<>();

    Dictionary(Model model, BwTables tables, List<Field> nearFields) {
        this.model = model;
        this.tables = tables;
        this.nearFields = nearFields;
    }

    BwTables tables() {
        return tables;
    }

    /** The tables that the statements read are searched before the other stores. */
    void noteTablesIn(List<Statement> statements) {
        noteTables(namesInQueries(statements));
    }

    void noteTables(List<String> names) {
        names.stream().flatMap(name -> tables.find(name).stream()).forEach(nearTables::add);
    }

    static List<String> namesInQueries(List<Statement> statements) {
        return SyntaxTrees.all(statements, SqlQuery.class).stream()
                .flatMap(query -> SyntaxTrees.all(query, Identifier.class).stream())
                .map(Identifier::text)
                .distinct()
                .toList();
    }

    /** The stores that any part of the transformation reads come next, also for parts that are checked before it. */
    void noteTransformation(TransformationPlan plan) {
        unsearched = plan;
    }

    @Nullable
    Type find(String name, Position at) {
        Matcher infoObject = INFO_OBJECT.matcher(name);
        if (infoObject.matches()) {
            Name field = Name.of(Name.namespaceGeneratedInto(infoObject.group(1)) + infoObject.group(2));
            Type type = infoObject(field, at);
            if (type != null || !field.hasNamespace()) {
                return type;
            }
        }
        return Optional.ofNullable(SapTypes.find(name))
                .or(() -> tables.find(name).map(table -> takenFrom(table.store(), Structure.of(table.fields()))))
                .or(() -> model.findSource(Name.of(name))
                        .map(source -> takenFrom(source, Structure.ofPackage(source.fields()))))
                .orElse(null);
    }

    private @Nullable Type infoObject(Name field, Position at) {
        Optional<Type> near = typeOf(field, nearFields).or(() -> inNearTables(field));
        if (near.isEmpty() && unsearched != null) {
            noteTablesOf(unsearched);
            unsearched = null;
            near = inNearTables(field);
        }
        return near.isPresent() ? near.get() : inAnyStore(field, at);
    }

    private Optional<Type> inNearTables(Name field) {
        return nearTables.stream()
                .flatMap(table -> typeOf(field, table.fields()).map(type -> takenFrom(table.store(), type)).stream())
                .findFirst();
    }

    private void noteTablesOf(TransformationPlan plan) {
        Stream.concat(
                        Stream.of(RoutineKind.values()).map(plan.definition()::routine),
                        plan.codedRules().stream()
                                .map(rule -> rule.derivation() instanceof Rule.Routine routine ? routine.code() : ""))
                .forEach(code -> noteTablesIn(
                        AbapSyntax.parse(code, IncludeSource.of(model)).statements()));
        plan.lookups().forEach(lookup -> nearTables.add(tables.rowsOf(lookup.store())));
    }

    /** The master data of that name, or else the stores that have the field, if they agree. */
    private @Nullable Type inAnyStore(Name field, Position at) {
        searchedFields.add(field);
        Map<Type, List<StoreDefinition>> givers = new LinkedHashMap<>();
        for (StoreDefinition store : model.all(StoreDefinition.class)) {
            if (store.type() == StoreType.MASTER && store.name().equals(field)) {
                Optional<Type> own = typeOf(field, store.fields())
                        .or(() -> store.key().size() == 1
                                ? typeOf(store.key().get(0), store.fields())
                                : Optional.empty());
                if (own.isPresent()) {
                    return takenFrom(store, own.get());
                }
            }
            typeOf(field, store.inboundFields())
                    .ifPresent(type -> givers.computeIfAbsent(type, first -> new ArrayList<>())
                            .add(store));
        }
        Type builtIn = SapTypes.ofInfoObject(field);
        if (givers.size() > 1 && builtIn == null) {
            throw CheckAborted.fault(at, disagreement(field, givers));
        }
        if (givers.size() != 1) {
            return builtIn;
        }
        Map.Entry<Type, List<StoreDefinition>> only =
                givers.entrySet().iterator().next();
        // A store is needed only if the type would change without it.
        return only.getValue().size() == 1 && !only.getKey().equals(builtIn)
                ? takenFrom(only.getValue().get(0), only.getKey())
                : only.getKey();
    }

    private static String disagreement(Name field, Map<Type, List<StoreDefinition>> givers) {
        String types = givers.entrySet().stream()
                .map(giver -> giver.getKey() + " in " + giver.getValue().get(0).name())
                .collect(Collectors.joining(", "));
        return "The stores disagree on the type of " + field + ": " + types + ". Name one of them, as in "
                + givers.values().iterator().next().get(0).name().id() + "-" + field.id()
                + ", or add a master store " + field + ".";
    }

    private static Optional<Type> typeOf(Name field, List<Field> fields) {
        return Field.find(fields, field).map(found -> Scalar.of(found));
    }

    private static Predicate<Definition> having(Name field) {
        return definition -> definition instanceof StoreDefinition store
                && (store.name().equals(field)
                        || Field.find(store.inboundFields(), field).isPresent());
    }

    private Type takenFrom(Definition giver, Type type) {
        typeGivers.add(giver.id());
        return type;
    }

    ImplicitDependencies needs() {
        return new ImplicitDependencies(
                Set.of(),
                Set.copyOf(typeGivers),
                searchedFields.stream().map(Dictionary::having).toList());
    }

    /** The names that a mistyped one may have meant. */
    List<String> namesLike(String name) {
        if (name.matches("/BI[0C]/OI\\w+")) {
            Stream<Field> stored =
                    model.all(StoreDefinition.class).stream().flatMap(store -> store.inboundFields().stream());
            return Stream.concat(nearFields.stream(), stored)
                    .map(field -> name.substring(0, 7) + field.name().id())
                    .distinct()
                    .toList();
        }
        return Stream.concat(SapTypes.names().stream(), tables.names().stream()).toList();
    }
}
