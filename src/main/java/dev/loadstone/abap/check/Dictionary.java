package dev.loadstone.abap.check;

import dev.loadstone.abap.query.BwTable;
import dev.loadstone.abap.query.BwTables;
import dev.loadstone.abap.syntax.Identifier;
import dev.loadstone.abap.syntax.SqlQuery;
import dev.loadstone.abap.syntax.Statement;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.Type;
import dev.loadstone.model.Definition;
import dev.loadstone.model.Field;
import dev.loadstone.model.Model;
import dev.loadstone.model.Name;
import dev.loadstone.model.ObjectId;
import dev.loadstone.model.StoreDefinition;
import dev.loadstone.model.check.Needs;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The types that need no declaration: those of the model, and the {@link SapTypes}. */
final class Dictionary {
    private static final Pattern INFO_OBJECT = Pattern.compile("/BI[0C]/OI(\\w+)");

    private final Model model;
    private final BwTables tables;
    private final List<Field> nearFields;
    private final List<BwTable> nearTables = new ArrayList<>();
    private final Set<ObjectId> typeGivers = new HashSet<>();
    private final Set<Name> searchedFields = new HashSet<>();

    Dictionary(Model model, List<Field> nearFields) {
        this.model = model;
        this.tables = new BwTables(model);
        this.nearFields = nearFields;
    }

    BwTables tables() {
        return tables;
    }

    /** The tables that the statements read are searched before the other stores. */
    void noteTablesIn(List<Statement> statements) {
        SyntaxTrees.all(statements, SqlQuery.class).stream()
                .flatMap(query -> SyntaxTrees.all(query, Identifier.class).stream())
                .map(Identifier::text)
                .distinct()
                .flatMap(name -> tables.find(name).stream())
                .forEach(nearTables::add);
    }

    @Nullable
    Type find(String name) {
        Matcher infoObject = INFO_OBJECT.matcher(name);
        if (infoObject.matches()) {
            return infoObject(Name.of(infoObject.group(1)));
        }
        return Optional.ofNullable(SapTypes.find(name))
                .or(() -> tables.find(name).map(table -> takenFrom(table.store(), Structure.of(table.fields()))))
                .or(() -> model.findSource(Name.of(name))
                        .map(source -> takenFrom(source, Structure.ofPackage(source.fields()))))
                .orElse(null);
    }

    private @Nullable Type infoObject(Name field) {
        Optional<Type> near = typeOf(field, nearFields)
                .or(() -> nearTables.stream()
                        .flatMap(table ->
                                typeOf(field, table.fields()).map(type -> takenFrom(table.store(), type)).stream())
                        .findFirst());
        return near.isPresent() ? near.get() : inAnyStore(field);
    }

    /** The first store with the field gives the type. It is needed only if the type would change without it. */
    private @Nullable Type inAnyStore(Name field) {
        searchedFields.add(field);
        List<StoreDefinition> stores =
                model.all(StoreDefinition.class).stream().filter(having(field)).toList();
        List<Type> types = Stream.concat(
                        stores.stream().flatMap(store -> typeOf(field, store.inboundFields()).stream()),
                        Stream.ofNullable(SapTypes.ofInfoObject(field)))
                .toList();
        if (!stores.isEmpty() && (types.size() == 1 || !types.get(0).equals(types.get(1)))) {
            return takenFrom(stores.get(0), types.get(0));
        }
        return types.isEmpty() ? null : types.get(0);
    }

    private static Optional<Type> typeOf(Name field, List<Field> fields) {
        return Field.find(fields, field).map(found -> Scalar.of(found.type()));
    }

    private static Predicate<Definition> having(Name field) {
        return definition -> definition instanceof StoreDefinition store
                && Field.find(store.inboundFields(), field).isPresent();
    }

    private Type takenFrom(Definition giver, Type type) {
        typeGivers.add(giver.id());
        return type;
    }

    Needs needs() {
        return new Needs(
                Set.of(),
                Set.copyOf(typeGivers),
                searchedFields.stream().map(Dictionary::having).toList());
    }

    /** The names that a mistyped one may have meant. */
    List<String> namesLike(String name) {
        if (INFO_OBJECT.matcher(name).matches()) {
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
