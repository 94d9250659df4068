package dev.loadstone.abap.runtime.value;

import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.runtime.host.BudgetMeter;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import dev.loadstone.data.row.Row;
import java.util.List;

/** MOVE-CORRESPONDING for operands whose types only the run knows, and for tables. */
public final class Correspondence {
    private Correspondence() {}

    /** With {@code deep}, nested tables are also matched by their components' names. */
    public static void move(Run run, Cell source, Cell target, boolean deep, boolean keepingLines) {
        if (source.type() instanceof Structure from && target.type() instanceof Structure to) {
            for (int slot = 0; slot < to.size(); slot++) {
                int other = from.slotMatching(to.components().get(slot));
                if (other >= 0) {
                    Cell part = Cell.at((Row) source.get(), other, from.typeAt(other));
                    component(run, part, Cell.at((Row) target.get(), slot, to.typeAt(slot)), deep, keepingLines);
                }
            }
        } else if (source.get() instanceof Table from && target.get() instanceof Table to) {
            if (from.equals(to) || !shareNames(from.type().row(), to.type().row())) {
                return;
            }
            List<Row> rows = from.rows();
            BudgetMeter.reserve(rows.size() * MemoryEstimate.shallow(to.type().line()));
            if (!keepingLines) {
                to.clear();
            }
            for (Row row : rows) {
                Row line = to.newLine();
                component(run, from.cellOf(row), to.cellOf(line), deep, false);
                to.addUnique(line);
            }
            to.endBlock(rows.size());
        } else {
            throw AbapException.fatal("MOVE-CORRESPONDING needs two structures or two tables, found " + source.type()
                    + " and " + target.type());
        }
    }

    private static boolean shareNames(Type source, Type target) {
        if (source instanceof Structure from && target instanceof Structure to) {
            return to.components().stream().anyMatch(component -> from.slotMatching(component) >= 0);
        }
        return !(source instanceof Structure) && !(target instanceof Structure);
    }

    private static void component(Run run, Cell source, Cell target, boolean deep, boolean keepingLines) {
        boolean structures = source.type() instanceof Structure && target.type() instanceof Structure;
        if (structures || (deep && source.type() instanceof TableType && target.type() instanceof TableType)) {
            move(run, source, target, deep, keepingLines);
        } else {
            target.assign(run, source);
        }
    }
}
