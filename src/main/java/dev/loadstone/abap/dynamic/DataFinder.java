package dev.loadstone.abap.dynamic;

import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.runtime.value.Cell;
import dev.loadstone.abap.runtime.value.Chars;
import dev.loadstone.abap.runtime.value.Instance;
import dev.loadstone.abap.type.ClassType;
import dev.loadstone.abap.type.Reference;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.data.row.Row;
import java.math.BigDecimal;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Finds the data object that a name such as {@code ref->head-doc+2(4)} stands for, or else {@link Cell#NONE}.
 *
 * @param roots gives the data object that a name begins with, or null
 */
record DataFinder(VisibleData.Members members, Function<String, @Nullable Cell> roots) {

    Cell find(Expression name) {
        return name instanceof Expression.Designator designator ? designated(designator) : Cell.NONE;
    }

    private Cell designated(Expression.Designator name) {
        return switch (name) {
            case Expression.Variable variable -> root(variable.name());
            case Expression.StaticAttribute attribute -> root(attribute.owner() + "=>" + attribute.name());
            case Expression.Component component ->
                component(find(component.base()), component.name().text());
            case Expression.Attribute attribute ->
                attribute(attribute.base(), attribute.name().text());
            case Expression.Dereference content -> target(find(content.base()));
            case Expression.TableBody body -> body(body.base());
            case Expression.Substring part -> part(part);
            case Expression.TableLine ignored ->
                throw AbapException.fatal("A table expression is not supported in a dynamic name or condition");
        };
    }

    private Cell root(String name) {
        return Objects.requireNonNullElse(roots.apply(name), Cell.NONE);
    }

    /** The table itself, also if it has a header line. */
    Cell body(Expression table) {
        Cell body = table instanceof Expression.Variable variable ? roots.apply(variable.name() + "[]") : null;
        Cell found = body != null ? body : find(table);
        return found.type() instanceof TableType ? found : Cell.NONE;
    }

    static Cell component(Cell whole, String name) {
        if (!(whole.type() instanceof Structure structure)) {
            return Cell.NONE;
        } else if (structure.groups().containsKey(name)) {
            throw AbapException.fatal("The included group " + name + " is not supported in a dynamic name");
        }
        int slot = structure.slotOf(name);
        return slot < 0 ? Cell.NONE : Cell.at((Row) whole.get(), slot, structure.typeAt(slot));
    }

    private static Cell target(Cell reference) {
        return reference.type() instanceof Reference type && type.objectClass() == null
                ? (Cell) reference.get()
                : Cell.NONE;
    }

    private Cell attribute(Expression base, String name) {
        // The attributes of a transformation's global part are plain variables.
        if (base instanceof Expression.Variable variable && variable.name().equals("ME") && roots.apply("ME") == null) {
            return root(name);
        }
        Cell reference = find(base);
        ClassType declared = reference.type() instanceof Reference type ? type.objectClass() : null;
        return declared != null && reference.get() instanceof Instance object
                ? Objects.requireNonNullElse(members.find(declared, object, name), Cell.NONE)
                : component(target(reference), name);
    }

    private Cell part(Expression.Substring part) {
        Cell whole = find(part.base());
        Cell offset = extent(part.offset(), 0);
        Cell length = extent(part.length(), -1);
        if (!whole.isBound() || !offset.isBound() || !length.isBound()) {
            return Cell.NONE;
        }
        int size = (Integer) length.as(Scalar.INT);
        return whole.part((Integer) offset.as(Scalar.INT), part.length() == null ? size : Chars.givenLength(size));
    }

    private Cell extent(@Nullable Expression given, int absent) {
        return given == null
                ? Cell.of(absent, Scalar.INT)
                : given instanceof Expression.NumberLiteral literal ? number(literal) : find(given);
    }

    static Cell number(Expression.NumberLiteral literal) {
        return literal.value().bitLength() < Integer.SIZE
                ? Cell.of(literal.value().intValue(), Scalar.INT)
                : Cell.of(new BigDecimal(literal.value()), Scalar.EXACT);
    }
}
