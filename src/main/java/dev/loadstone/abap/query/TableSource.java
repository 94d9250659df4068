package dev.loadstone.abap.query;

import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import java.util.List;
import java.util.stream.Stream;

/** What follows FROM. */
public sealed interface TableSource extends QueryPart {
    /** Tables are numbered from 0 through a statement and its subqueries. */
    record Table(int number, BwTable table) implements TableSource {
        public Term.Column column(Name name) {
            return new Term.Column(number, Field.find(table.fields(), name).orElseThrow());
        }
    }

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

    /** From left to right, without the tables of subqueries. */
    default List<Table> tables() {
        return this instanceof Join join
                ? Stream.concat(join.left().tables().stream(), join.right().tables().stream())
                        .toList()
                : List.of((Table) this);
    }

    default boolean hasOuterJoin() {
        return all(Join.class).stream().anyMatch(join -> join.kind() != Kind.INNER);
    }
}
