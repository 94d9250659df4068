package dev.loadstone.abap.type;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowClasses;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Storage;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A structured type. A value is a {@link Row} with one slot per component. */
public final class Structure implements Type {
    private static final String CUSTOMER_PREFIX = "/BIC/";
    private static final int COMPONENTS_SHOWN = 4;

    private final List<Component> components;
    private final Map<String, Integer> slots = new HashMap<>();
    private final Map<String, Group> groups;
    private final boolean flat;
    private final int hash;
    private volatile @Nullable Row prototype;
    private volatile @Nullable List<Column> leaves;

    /**
     * One component.
     *
     * @param name in upper case
     * @param ofModel whether it is a field of the model, which BW may spell with or without {@code /BIC/}
     * @param prefixed whether the model spells it with {@code /BIC/}
     */
    public record Component(String name, Type type, boolean ofModel, boolean prefixed) {
        public Component(String name, Type type) {
            this(name, type, false);
        }

        public Component(String name, Type type, boolean ofModel) {
            this(name, type, ofModel, false);
        }

        public Component withSuffix(String suffix) {
            return new Component(name + suffix, type, ofModel, prefixed);
        }

        /** The name that the type's description gives it. */
        public String spelling() {
            return prefixed && CUSTOMER_PREFIX.length() + name.length() <= Name.MAX_LENGTH
                    ? CUSTOMER_PREFIX + name
                    : name;
        }
    }

    /** The components that INCLUDE ... AS has given a common name, from their first slot on. */
    public record Group(int firstSlot, Structure included) {}

    public Structure(List<Component> components) {
        this(components, Map.of());
    }

    public Structure(List<Component> components, Map<String, Group> groups) {
        this.groups = Map.copyOf(groups);
        this.components = List.copyOf(components);
        for (int slot = 0; slot < components.size(); slot++) {
            slots.putIfAbsent(components.get(slot).name(), slot);
        }
        flat = components.stream().allMatch(component -> component.type() instanceof Scalar);
        hash = components.hashCode();
    }

    public static Structure of(List<Field> fields) {
        return new Structure(fields.stream()
                .map(field -> new Component(
                        field.name().id(), Scalar.of(field), true, field.name().hasCustomerPrefix()))
                .toList());
    }

    /** The type of {@link RowType#ofPackage} rows. */
    public static Structure ofPackage(List<Field> fields) {
        return of(Stream.concat(fields.stream(), Stream.of(new Field(Field.RECORD, FieldType.INT)))
                .toList());
    }

    public List<Component> components() {
        return components;
    }

    public Map<String, Group> groups() {
        return groups;
    }

    public List<String> names() {
        return components.stream().map(Component::name).toList();
    }

    public int size() {
        return components.size();
    }

    public Type typeAt(int slot) {
        return components.get(slot).type();
    }

    /** The component's slot, or -1. {@code /BIC/ZFOO} and {@code ZFOO} name the same one, unless both exist. */
    public int slotOf(String name) {
        String upper = name.toUpperCase(Locale.ROOT);
        Integer slot = slots.get(upper);
        if (slot != null) {
            return slot;
        } else if (upper.startsWith("/") && !upper.startsWith(CUSTOMER_PREFIX)) {
            // BW has two spellings for a field of its planning namespace.
            return names().stream().map(Name::of).toList().indexOf(Name.of(upper));
        }
        return slots.getOrDefault(
                upper.startsWith(CUSTOMER_PREFIX) ? upper.substring(CUSTOMER_PREFIX.length()) : CUSTOMER_PREFIX + upper,
                -1);
    }

    /** The slot with the component's name, or -1. The spelling may differ only if one of the two is the model's. */
    public int slotMatching(String name, boolean ofModel) {
        int slot = slotOf(name);
        return slot < 0
                        || ofModel
                        || components.get(slot).ofModel()
                        || components.get(slot).name().equalsIgnoreCase(name)
                ? slot
                : -1;
    }

    public int slotMatching(Component other) {
        return slotMatching(other.name(), other.ofModel());
    }

    /** Whether all components are elementary, so that copying the slots copies the value. */
    public boolean isFlat() {
        return flat;
    }

    /** The length of the structure as one text field, or -1 if it has components other than c, n, d and t. */
    public int characterLength() {
        long length = 0;
        for (Component component : components) {
            int part = charactersOf(component.type());
            length += part;
            if (part < 0 || length > Scalar.MAX_LENGTH) {
                return -1;
            }
        }
        return (int) length;
    }

    private static int charactersOf(Type component) {
        return switch (component.category()) {
            case SCALAR -> {
                Scalar scalar = (Scalar) component;
                yield scalar.isCharacterLike() && !scalar.isString() ? scalar.length() : -1;
            }
            case STRUCTURE -> ((Structure) component).characterLength();
            case TABLE, REFERENCE, GENERIC, INTERNAL -> -1;
        };
    }

    /** The components that are no structures, at any depth, in order. */
    public List<Column> leaves() {
        List<Column> known = leaves;
        if (known == null) {
            known = IntStream.range(0, size())
                    .mapToObj(slot -> Column.of(this, slot).leaves())
                    .flatMap(List::stream)
                    .toList();
            leaves = known;
        }
        return known;
    }

    public List<Storage> forms() {
        return components.stream().map(component -> component.type().storage()).toList();
    }

    /** A row, not to be changed, whose elementary components are initial and whose other slots are empty. */
    public Row prototype() {
        Row row = prototype;
        if (row == null) {
            row = RowClasses.instantiate(forms());
            for (int slot = 0; slot < size(); slot++) {
                if (typeAt(slot) instanceof Scalar scalar) {
                    row.set(slot, scalar.initialValue());
                }
            }
            prototype = row;
        }
        return row;
    }

    @Override
    public Category category() {
        return Category.STRUCTURE;
    }

    @Override
    public boolean isCompatibleWith(Type other) {
        if (equals(other)) {
            return true;
        }
        return other instanceof Structure structure
                && size() == structure.size()
                && IntStream.range(0, size()).allMatch(slot -> typeAt(slot).isCompatibleWith(structure.typeAt(slot)));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Structure structure
                && hash == structure.hash
                && components.equals(structure.components);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        String shown = String.join(", ", names().subList(0, Math.min(size(), COMPONENTS_SHOWN)));
        return "structure (" + shown + (size() > COMPONENTS_SHOWN ? ", …)" : ")");
    }
}
