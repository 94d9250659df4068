package dev.loadstone.abap.dynamic;

import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.parse.RunTimeText;
import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.runtime.value.Cell;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** The parsed name of a dynamic ASSIGN. */
public final class DataName {

    public static final String OTHER_PROGRAM = "A variable of another program, as in (PROGRAM)NAME,";

    private final VisibleData visible;
    private final @Nullable Expression name;
    private final BitSet wanted;

    DataName(VisibleData visible, String text) {
        if (isOfOtherProgram(text)) {
            throw AbapException.fatal(OTHER_PROGRAM + " is not supported");
        } else if (text.startsWith("\\")) {
            throw AbapException.fatal("An absolute name is not supported in ASSIGN");
        }
        this.visible = visible;
        name = RunTimeText.name(text).tree();
        wanted = visible.namedIn(text);
    }

    public static boolean isOfOtherProgram(String text) {
        return text.startsWith("(");
    }

    /** The other roots need no cell. */
    public boolean wants(int root) {
        return wanted.get(root);
    }

    /** {@link Cell#NONE} if there is no such data object. */
    public Cell find(Cell... roots) {
        return name == null ? Cell.NONE : visible.over(roots).find(name);
    }
}
