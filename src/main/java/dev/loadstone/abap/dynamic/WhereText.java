package dev.loadstone.abap.dynamic;

import dev.loadstone.abap.ast.Condition;
import dev.loadstone.abap.parse.RunTimeText;
import dev.loadstone.abap.runtime.value.Cell;
import dev.loadstone.abap.runtime.value.Run;
import dev.loadstone.abap.runtime.value.Table;
import java.util.BitSet;

/** The parsed condition of a dynamic WHERE. An empty one holds for every row. */
public final class WhereText {

    private final VisibleData visible;
    private final String text;
    private final RunTimeText<Condition> parsed;
    private final BitSet wanted;

    WhereText(VisibleData visible, String text) {
        this.visible = visible;
        this.text = text.strip();
        parsed = RunTimeText.condition(text);
        wanted = visible.namedIn(text);
    }

    /** The other roots need no cell. */
    public boolean wants(int root) {
        return wanted.get(root);
    }

    /** As in ABAP, an empty table hides any fault of the text. */
    public RowCondition forRowsOf(Run run, Table table, Cell... roots) {
        boolean hasRows = table.size() > 0;
        if (hasRows && parsed.fault() != null) {
            throw RowCondition.faulty(text, parsed.fault().message().replaceFirst("\\.$", ""));
        }
        return new RowCondition(run, text, hasRows ? parsed.tree() : null, visible, visible.over(roots), table);
    }
}
