package dev.loadstone.abap.runtime.value;

import dev.loadstone.abap.runtime.host.BudgetMeter;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.data.row.Row;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The rows that a table has from a frozen one, until it changes as a whole. A row is copied only when it is handed out
 * for writing, as to a field symbol.
 */
final class Loan {
    private final Table lender;
    private final TableType type;
    private final Map<Integer, Row> copies = new HashMap<>();

    /** The type is the borrower's. */
    Loan(Table lender, TableType type) {
        this.lender = lender;
        this.type = type;
    }

    /** Whether a table of the wanted type would hold the rows in the same order, and find them in the same way. */
    static boolean isPossible(TableType given, TableType wanted) {
        boolean alike = wanted.kind() == TableType.Kind.STANDARD
                ? given.kind() != TableType.Kind.HASHED
                : given.kind() == wanted.kind()
                        && given.key().equals(wanted.key())
                        && given.unique() == wanted.unique();
        return alike
                && wanted.row().isCompatibleWith(given.row())
                && (wanted.secondaryKeys().isEmpty() || wanted.secondaryKeys().equals(given.secondaryKeys()));
    }

    Table lender() {
        return lender;
    }

    Collection<Row> copies() {
        return copies.values();
    }

    Row read(int position) {
        Row copy = copies.isEmpty() ? null : copies.get(position);
        return copy != null ? copy : lender.row(position);
    }

    Row own(int position, Table borrower) {
        return copies.computeIfAbsent(position, first -> copy(position, borrower));
    }

    List<Row> ownAll(Table borrower) {
        BudgetMeter.reserve(lender.size() * MemoryEstimate.shallow(type.line()));
        List<Row> rows = new ArrayList<>(lender.size());
        for (int position = 0; position < lender.size(); position++) {
            Row known = read(position);
            rows.add(RowStatus.isFrozen(known) ? copy(position, borrower) : known);
        }
        return rows;
    }

    private Row copy(int position, Table borrower) {
        Row copy = Data.copyRow(lender.row(position), type.line());
        if (type.kind() != TableType.Kind.STANDARD) {
            RowStatus.protect(copy, borrower.primaryKey());
        }
        return copy;
    }
}
