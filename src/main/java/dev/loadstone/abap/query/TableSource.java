package dev.loadstone.abap.query;

import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import java.util.List;
import java.util.stream.Stream;

/** What follows FROM. */
public sealed interface TableSource extends QueryPart {
    /** What has columns. They are numbered from 0 through a statement and its subqueries. */
    sealed interface Numbered extends TableSource {
        int number();

        /** Those of {@code SELECT *}. */
        List<Field> fields();

        List<Name> key();

        default Term.Column column(Name name) {
            return new Term.Column(number(), Field.find(fields(), name).orElseThrow());
        }
    }

    record Table(int number, BwTable table) implements Numbered {
        @Override
        public List<Field> fields() {
            return table.fields();
        }

        @Override
        public List<Name> key() {
            return table.key();
        }

        @Override
        public Term.Column column(Name name) {
            return new Term.Column(
                    number,
                    Field.find(fields(), name)
                            .or(() -> Field.find(table.technicalFields(), name))
                            .orElseThrow());
        }
    }

    /** An internal table. The parameter at the slot holds its {@link HostRows}, which have one slot per field. */
    record OfHost(int number, int slot, List<Field> fields, List<Name> key) implements Numbered {}

    /** Each query is joined to all those before it. */
    record Combined(int number, List<Operand> operands, List<Field> fields) implements Numbered {
        @Override
        public List<Name> key() {
            return List.of();
        }

        @Override
        public List<SelectQuery> parts() {
            return operands.stream().map(Operand::query).toList();
        }
    }

    /** One query of a UNION. With {@code all}, no duplicates are dropped once it has been joined. */
    record Operand(boolean all, SelectQuery query) {}

    record Join(Kind kind, TableSource left, TableSource right, Criterion on) implements TableSource {
        @Override
        public List<QueryPart> parts() {
            return List.of(left, right, on);
        }
    }

    enum Kind {
        INNER,
        LEFT,
        RIGHT
    }

    /** From left to right, without those of subqueries. */
    default List<Numbered> relations() {
        return switch (this) {
            case Join join ->
                Stream.concat(join.left().relations().stream(), join.right().relations().stream())
                        .toList();
            case Numbered one -> List.of(one);
        };
    }

    /** The {@link #relations} that are stores. */
    default List<Table> tables() {
        return relations().stream()
                .filter(Table.class::isInstance)
                .map(Table.class::cast)
                .toList();
    }

    default boolean hasOuterJoin() {
        return all(Join.class).stream().anyMatch(join -> join.kind() != Kind.INNER);
    }
}
