package dev.loadstone.abap.check;

import dev.loadstone.abap.syntax.SelectStatement;
import dev.loadstone.abap.tree.Step;
import java.util.List;

/** Checks Open SQL. */
record SelectChecker(Context context) {
    List<Step> check(SelectStatement select) {
        context.report(Rejected.unsupported(select.at(), "SELECT"));
        return List.of();
    }
}
