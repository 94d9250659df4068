package dev.loadstone.abap.runtime.value;

import dev.loadstone.abap.type.Reference;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.Type;
import dev.loadstone.data.row.Row;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The objects and data objects that the root of an area's instance leads to. */
public final class ObjectGraph {
    private final Instance root;
    private final List<Cell> members = new ArrayList<>();
    /** References to what was not created under the root's lock. They may point into a member. */
    private final List<Cell> otherTargets = new ArrayList<>();

    public ObjectGraph(Cell root) {
        this.root = (Instance) root;
        Set<Cell> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        seen.add(root);
        members.add(root);
        for (int index = 0; index < members.size(); index++) {
            changeReferences(members.get(index), target -> {
                if (!target.isBound()) {
                    // It may point to a deleted row, which must not stay reachable.
                    return Cell.NONE;
                }
                if (seen.add(target)) {
                    (target.areaLock() == root.areaLock() ? members : otherTargets).add(target);
                }
                return target;
            });
        }
    }

    /** CREATE ... AREA HANDLE. A lock's number is unique in the process. */
    public static void enter(Cell created, int lock) {
        created.setAreaLock(lock);
    }

    /** Zero for what was created outside any area. */
    public static int lockOf(Cell created) {
        return created.areaLock();
    }

    /** What a reference points to outside the graph, in words. */
    public Optional<String> externalTarget() {
        Set<Object> parts = otherTargets.isEmpty()
                ? Set.of()
                : members.stream().flatMap(member -> partsOf(member).stream()).collect(Collectors.toSet());
        return otherTargets.stream()
                .filter(target -> !parts.contains(holderOf(target)))
                .findFirst()
                .map(target -> target instanceof Instance object
                        ? "an object of " + object.objectClass()
                        : "a data object of type " + target.type());
    }

    private static Object holderOf(Cell target) {
        return target instanceof Cells.Slot slot ? slot.row() : target.type().isComposite() ? target.get() : target;
    }

    public List<ObjectLayout> classes() {
        return members.stream()
                .flatMap(member -> member instanceof Instance object ? Stream.of(object.layout()) : Stream.empty())
                .distinct()
                .toList();
    }

    /** The root's attributes, each table with its number of rows. */
    public List<String> attributes() {
        return root.attributes().entrySet().stream()
                .map(attribute -> attribute.getValue().get() instanceof Table table
                        ? String.format(
                                Locale.US,
                                "%s (%,d %s)",
                                attribute.getKey(),
                                table.size(),
                                table.size() == 1 ? "row" : "rows")
                        : attribute.getKey())
                .toList();
    }

    /** The memory that it takes, that of the indexes built on it since, and the rows of all its tables. */
    public record Size(long bytes, LongSupplier indexBytes, long rows) {}

    /** From now on nothing in it can be changed, and any thread may read it. */
    public Size freeze() {
        // First, since it ends loans: a table must own its rows to be measured, and to outlive their lender.
        List<Object> parts =
                members.stream().flatMap(member -> partsOf(member).stream()).toList();
        long bytes = new MemoryEstimate().ofObject(root);
        LongAdder indexBytes = new LongAdder();
        long rows = 0;
        for (Object part : parts) {
            if (part instanceof Table table) {
                table.freeze(indexBytes);
                rows += table.size();
            } else {
                RowStatus.freeze((Row) part);
            }
        }
        for (Cell member : members) {
            if (member instanceof Cells.Whole whole) {
                whole.freeze();
            }
        }
        return new Size(bytes, indexBytes::sum, rows);
    }

    /** The root of a copy that belongs to the lock, and whose references stay within it. */
    public Cell copy(int lock) {
        IdentityHashMap<Object, Object> copies = new IdentityHashMap<>();
        // A table that is sorted by references stays so only if the copies are made in the same order.
        for (Cell member : members.stream()
                .sorted(Comparator.comparingLong(Instance::rankOf))
                .toList()) {
            Cell copy = member instanceof Instance object ? object.duplicate() : member.copy();
            copy.setAreaLock(lock);
            copies.put(member, copy);
            if (!otherTargets.isEmpty()) {
                Iterator<Object> copied = partsOf(copy).iterator();
                partsOf(member).forEach(part -> copies.put(part, copied.next()));
            }
        }
        for (Cell target : otherTargets) {
            Object holder = Objects.requireNonNull(copies.get(holderOf(target)));
            copies.put(
                    target, target instanceof Cells.Slot slot ? slot.in((Row) holder) : Cell.of(holder, target.type()));
        }
        for (Cell member : members) {
            changeReferences((Cell) Objects.requireNonNull(copies.get(member)), target ->
                    (Cell) copies.getOrDefault(target, Cell.NONE));
        }
        return (Cell) Objects.requireNonNull(copies.get(root));
    }

    /** Writes only where the function gives another target, so it can read frozen data too. */
    @SuppressWarnings("ReferenceEquality") // An equal cell may still be another one.
    private static void changeReferences(Cell member, UnaryOperator<Cell> change) {
        if (member instanceof Instance object) {
            object.layout()
                    .attributes()
                    .forEach(each -> changeReferences(object.holderOf(each), each.holder(), change));
        } else if (member.type() instanceof Reference && member instanceof Cells.Whole whole) {
            Cell target = change.apply((Cell) whole.get());
            if (target != whole.get()) {
                whole.pointTo(target);
            }
        } else {
            changeReferences(member.get(), member.type(), change);
        }
    }

    /** Returns whether any has changed. */
    @SuppressWarnings("ReferenceEquality") // An equal cell may still be another one.
    private static boolean changeReferences(Object value, Type type, UnaryOperator<Cell> change) {
        boolean changed = false;
        if (value instanceof Table table && !table.type().line().isFlat()) {
            List<Row> rows = table.rows();
            for (Row row : rows) {
                changed |= changeReferences(row, table.type().line(), change);
            }
            if (changed) {
                // A reference may be part of a hashed key.
                table.reset(rows);
            }
        } else if (value instanceof Row row && type instanceof Structure structure) {
            for (int slot = 0; !structure.isFlat() && slot < structure.size(); slot++) {
                Type component = structure.typeAt(slot);
                if (component.isComposite()) {
                    changed |= changeReferences(row.object(slot), component, change);
                } else if (component instanceof Reference) {
                    Cell target = change.apply((Cell) row.object(slot));
                    if (target != row.object(slot)) {
                        row.setObject(slot, target);
                        changed = true;
                    }
                }
            }
        }
        return changed;
    }

    /** Its structures, tables and rows, at any depth and in a fixed order. */
    private static List<Object> partsOf(Cell member) {
        List<Object> parts = new ArrayList<>();
        if (member instanceof Instance object) {
            object.layout().attributes().forEach(each -> addParts(object.holderOf(each), each.holder(), parts));
        } else if (member.type().isComposite()) {
            addParts(member.get(), member.type(), parts);
        }
        return parts;
    }

    private static void addParts(Object value, Type type, List<Object> parts) {
        parts.add(value);
        if (value instanceof Table table) {
            table.rows().forEach(row -> addParts(row, table.type().line(), parts));
            return;
        }
        Structure structure = (Structure) type;
        for (int slot = 0; !structure.isFlat() && slot < structure.size(); slot++) {
            if (structure.typeAt(slot).isComposite()) {
                addParts(((Row) value).object(slot), structure.typeAt(slot), parts);
            }
        }
    }
}
