package dev.loadstone.abap.dynamic;

import dev.loadstone.abap.ast.Condition;
import dev.loadstone.abap.parse.RunTimeText;
import dev.loadstone.abap.runtime.value.Cell;
import dev.loadstone.abap.runtime.value.Run;
import dev.loadstone.abap.runtime.value.Table;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** The parsed condition of a dynamic WHERE. An empty one holds for every row. */
public final class WhereText {

    private final VisibleData visible;
    private final String text;
    private final @Nullable Condition condition;
    private final BitSet wanted;

    WhereText(VisibleData visible, String text) {
        this.visible = visible;
        this.text = text.strip();
        RunTimeText<Condition> parsed = RunTimeText.condition(text);
        condition = parsed.tree();
        if (parsed.fault() != null) {
            throw RowCondition.faulty(this.text, parsed.fault().message().replaceFirst("\\.$", ""));
        }
        wanted = visible.namedIn(text);
    }

    /** The other roots need no cell. */
    public boolean wants(int root) {
        return wanted.get(root);
    }

    public RowCondition forRowsOf(Run run, Table table, Cell... roots) {
        return new RowCondition(run, text, condition, visible, visible.over(roots), table.cellOf(table.newLine()));
    }
}
