package dev.loadstone.abap.check;
import dev.loadstone.abap.tree.Step;

import java.util.List;
import dev.loadstone.abap.syntax.SelectStatement;

/** Checks Open SQL. */
record SelectChecker(Context context) {
    List<Step> check(SelectStatement select) {
        throw Rejected.unsupported(select.at(), "SELECT");
    }
}
