package dev.loadstone.service.catalog;

import dev.loadstone.data.source.Identifiers;
import dev.loadstone.data.sql.ConnectionSource;
import dev.loadstone.data.store.read.StoreContent;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** Tells, for one preview, in which type a new field matches the field of its name that a store has already. */
final class StoredIdentifiers {
    private static final int SAMPLED_ROWS = 200;

    /** These say nothing of what is identified. */
    private static final Set<Name> ANYBODYS = Set.copyOf(Name.listOf("ID", "KEY", "CODE", "NO", "NR", "NUMBER"));

    private record Holder(StoreDefinition store, Field field) {
        boolean isKey() {
            return store.type().overwrites() && store.key().contains(field.name());
        }

        /** Master data is what others look up. */
        int rank() {
            return isKey()
                    ? (store.type() == StoreType.MASTER ? 0 : 1)
                    : field.type().alpha() ? 2 : 3;
        }
    }

    private final Catalog catalog;
    private final ConnectionSource database;
    private final Map<Name, Holder> holders = new HashMap<>();

    StoredIdentifiers(Catalog catalog, ConnectionSource database) {
        this.catalog = catalog;
        this.database = database;
        catalog.model().all(StoreDefinition.class).stream()
                .flatMap(store -> store.fields().stream().map(field -> new Holder(store, field)))
                .filter(holder -> !ANYBODYS.contains(holder.field().name()))
                .sorted(Comparator.comparingInt(Holder::rank))
                .forEach(holder -> holders.putIfAbsent(holder.field().name(), holder));
    }

    Optional<FieldType> typeOf(Name field) {
        return Optional.ofNullable(holders.get(field)).flatMap(this::typeOf);
    }

    private Optional<FieldType> typeOf(Holder holder) {
        FieldType type = holder.field().type();
        return switch (type.kind()) {
            case CHAR, STRING ->
                type.alpha() ? Optional.of(type) : holder.isKey() ? Optional.of(asStored(holder)) : Optional.empty();
            case INT, INT8 -> Optional.of(type);
            case NUMC -> holder.isKey() ? Optional.of(type) : Optional.empty();
            case DEC, FLOAT, DATE, TIME -> Optional.empty();
        };
    }

    /** Plain text is compared as it is, so only its values tell whether others must be padded to find it. */
    private FieldType asStored(Holder holder) {
        Name store = holder.store().name();
        List<Map<String, String>> rows = catalog.read(
                List.of(store),
                model -> database.inTransaction(connection -> new StoreContent(model, model.store(store))
                        .rows(connection, StoreContent.Page.of(0, SAMPLED_ROWS))));
        Identifiers values = new Identifiers();
        rows.forEach(row -> values.add(row.getOrDefault(holder.field().name().id(), "")));
        OptionalInt padded = values.paddedLength();
        return padded.isPresent()
                ? FieldType.alpha(padded.getAsInt())
                : holder.field().type();
    }
}
