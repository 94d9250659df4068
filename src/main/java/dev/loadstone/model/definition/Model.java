package dev.loadstone.model.definition;

import dev.loadstone.model.problem.NotFound;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A set of definitions: the active model, or one that is being checked. */
public final class Model {
    public static final Model EMPTY = new Model(new TreeMap<>());

    private static final Field MEMBER_NAME = new Field(Field.INFOPROV, FieldType.character(Name.MAX_LENGTH));

    private final SortedMap<ObjectId, Definition> definitions;

    private Model(SortedMap<ObjectId, Definition> definitions) {
        this.definitions = definitions;
    }

    /** This model with the given objects added, each in the place of any of its kind and name. */
    public Model with(Collection<? extends Definition> changed) {
        SortedMap<ObjectId, Definition> all = new TreeMap<>(definitions);
        for (Definition definition : changed) {
            all.put(definition.id(), definition);
        }
        return new Model(all);
    }

    public Model without(ObjectId id) {
        SortedMap<ObjectId, Definition> all = new TreeMap<>(definitions);
        all.remove(id);
        return new Model(all);
    }

    /** By kind, then by name. */
    public List<Definition> all() {
        return List.copyOf(definitions.values());
    }

    public <D extends Definition> List<D> all(Class<D> type) {
        return definitions.values().stream()
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }

    public Optional<Definition> find(ObjectId id) {
        return Optional.ofNullable(definitions.get(id));
    }

    public Optional<StoreDefinition> findStore(Name name) {
        return find(new ObjectId(ObjectKind.STORE, name)).map(StoreDefinition.class::cast);
    }

    public Optional<SourceDefinition> findSource(Name name) {
        return find(new ObjectId(ObjectKind.SOURCE, name)).map(SourceDefinition.class::cast);
    }

    public StoreDefinition store(Name name) {
        return (StoreDefinition) require(ObjectKind.STORE, name);
    }

    public SourceDefinition source(Name name) {
        return (SourceDefinition) require(ObjectKind.SOURCE, name);
    }

    public ConnectionDefinition connection(Name name) {
        return (ConnectionDefinition) require(ObjectKind.CONNECTION, name);
    }

    public TransformationDefinition transformation(Name name) {
        return (TransformationDefinition) require(ObjectKind.TRANSFORMATION, name);
    }

    public DtpDefinition dtp(Name name) {
        return (DtpDefinition) require(ObjectKind.DTP, name);
    }

    public ChainDefinition chain(Name name) {
        return (ChainDefinition) require(ObjectKind.CHAIN, name);
    }

    private Definition require(ObjectKind kind, Name name) {
        return find(new ObjectId(kind, name)).orElseThrow(() -> new NotFound(Words.of(kind), name));
    }

    /** What a reader of the store sees. A union has each member's fields, in their widest type, and INFOPROV. */
    public List<Field> readableFields(StoreDefinition store) {
        if (store.type() != StoreType.UNION) {
            return store.storedFields();
        }
        Map<Name, Field> fields = new LinkedHashMap<>();
        for (Name member : store.members()) {
            for (Field field :
                    findStore(member).map(StoreDefinition::storedFields).orElse(List.of())) {
                fields.merge(field.name(), field, Model::wider);
            }
        }
        fields.put(Field.INFOPROV, MEMBER_NAME);
        return List.copyOf(fields.values());
    }

    private static Field wider(Field first, Field second) {
        FieldType one = first.type();
        FieldType other = second.type();
        if (one.kind() != other.kind()) {
            return first;
        }
        int scale = Math.max(one.scale(), other.scale());
        int length = Math.max(one.length() - one.scale(), other.length() - other.scale()) + scale;
        return new Field(first.name(), new FieldType(one.kind(), length, scale, one.alpha() && other.alpha()));
    }

    /** The fields that a transformation gets from a source or store; a standard store, also in a union, gives RECORDMODE too. */
    public Optional<List<Field>> extractedFields(Name sourceOrStore) {
        return findSource(sourceOrStore)
                .map(SourceDefinition::fields)
                .or(() -> findStore(sourceOrStore)
                        .map(store ->
                                store.type() == StoreType.UNION ? extractedFields(store) : store.inboundFields()));
    }

    private List<Field> extractedFields(StoreDefinition union) {
        List<Field> fields = new ArrayList<>(readableFields(union));
        if (!changeLogsOf(union.name()).isEmpty() && Field.indexOf(fields, Field.RECORDMODE) < 0) {
            fields.add(StoreDefinition.RECORD_MODE);
        }
        return List.copyOf(fields);
    }

    /** The stores whose rows a transformation gets from this origin: itself, or a union's members. None for a source. */
    public List<StoreDefinition> storesBehind(Name sourceOrStore) {
        return findStore(sourceOrStore).stream()
                .flatMap(store -> store.type() == StoreType.UNION
                        ? store.members().stream().flatMap(member -> findStore(member).stream())
                        : Stream.of(store))
                .toList();
    }

    /** The standard stores among {@link #storesBehind}. */
    public List<StoreDefinition> changeLogsOf(Name sourceOrStore) {
        return storesBehind(sourceOrStore).stream()
                .filter(store -> store.type() == StoreType.STANDARD)
                .toList();
    }
}
