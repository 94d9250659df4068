package dev.loadstone.app.ui.data;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.mvysny.kaributesting.v10.GridKt;
import com.github.mvysny.kaributesting.v10.LocatorJ;
import dev.loadstone.app.ui.ShopScreenTest;
import dev.loadstone.app.ui.parts.Confirmation;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DataScreensTest extends ShopScreenTest {
    private void loadOrders() {
        shop.stageOrders("A,BOLT,1", "AB,BOLT,20", "C,NUT,3");
        shop.load("$LOAD_ORDERS");
    }

    @ParameterizedTest
    @CsvSource({"DOC, A, A", "DOC, A*, A AB", "DOC, !A*, C", "QTY, 2..20, AB C", "QTY, ..3, A C"})
    void aColumnsFilterNarrowsTheRows(String field, String filter, String documents) {
        loadOrders();
        open(shop.own("stores/$ORDERS"));

        enter("Filter " + field, filter);

        assertThat(String.join(" ", column(grid(), "DOC"))).isEqualTo(documents);
    }

    @Test
    void theFilteredRowsAreDeletedAfterAPreviewAndReachTheChangeLog() {
        loadOrders();
        open(shop.own("stores/$ORDERS"));
        enter("Filter DOC", "A*");

        click("Delete these rows");
        click("Delete 2 rows");

        assertThat(shop.rowsIn("$ORDERS")).isOne();
        open(shop.own("stores/$ORDERS/change-log"));
        assertThat(column(grid(), "RECORDMODE")).containsExactly("N", "N", "N", "R", "R");
    }

    @Test
    void aDeletionIsListedAndUndoneWithNothingThatItsPreviewDidNotShow() {
        loadOrders();
        open(shop.own("stores/$ORDERS"));
        enter("Filter DOC", "A*");
        click("Delete these rows");
        click("Delete 2 rows");
        open(shop.own("stores/$ORDERS/deletions"));
        DeletionGrid deletions = the(DeletionGrid.class);
        assertThat(column(deletions, "Selection")).containsExactly("DOC: like 'A*'");

        click(cell(deletions, 0, "actions"), "Undo");
        assertThat(text()).contains("gets back the 2 rows");
        shop.load("$LOAD_TOTALS");
        click("Undo");
        assertThat(text()).contains("Other loads have run since this preview");
        click("Cancel");
        click(cell(deletions, 0, "actions"), "Undo");
        click("Undo and roll back 1");

        assertThat(shop.rowsIn("$ORDERS")).isEqualTo(3);
        assertThat(column(deletions, "State")).singleElement().asString().startsWith("Undone by admin");
        assertThat(buttons(cell(deletions, 0, "actions"))).isEmpty();
    }

    @Test
    void aFaultyFilterNeverWidensADeletion() {
        loadOrders();
        open(shop.own("stores/$ORDERS"));
        enter("Filter QTY", "few");

        click("Delete these rows");

        assertThat(text()).contains("The filter on QTY is not valid");
        assertThat(LocatorJ._find(Confirmation.class)).isEmpty();
    }

    @Test
    void stackedRowsAreCorrectedDiscardedAndLoaded() {
        shop.activate("{kind: dtp, name: $LOAD_ORDERS, transformation: $TO_ORDERS, errors: {handling: stack}}");
        shop.stageOrders("A,BOLT,x", "B,NUT,y", "C,NUT,z", "D,NUT,1");
        shop.load("$LOAD_ORDERS");
        open("loads");
        enter("Filter", shop.own("$LOAD_ORDERS"));
        assertThat(column(grid(), "Last request")).singleElement().asString().startsWith("Green 3 errors");
        open(shop.own("errors/$LOAD_ORDERS"));

        assertThat(column(the(CauseGrid.class), "Rows")).containsExactly("3");
        select(2);
        click("Discard");
        click("Discard");
        select(0, 1);
        click("Correct");
        enter("QTY", "7");
        click("Save");

        assertThat(column(the(ErrorGrid.class), "QTY")).containsExactly("7", "7");
        assertThat(column(the(ErrorGrid.class), "ARTICLE")).containsExactly("BOLT", "NUT");
        click("Load the stack");
        eventually(() -> assertThat(text()).contains("Green"));
        assertThat(shop.rowsIn("$ORDERS")).isEqualTo(3);
    }

    @Test
    void aFileThatIsStillDueIsDeletedOnlyAfterAWarning() {
        shop.stageOrders("A,BOLT,1");
        open(shop.own("sources/$ORDER_FILE"));
        StagedFileGrid files = the(StagedFileGrid.class);
        assertThat(column(files, "Due for delta")).containsExactly(shop.own("$LOAD_ORDERS"));

        click(cell(files, 0, "actions"), "Delete the file");
        assertThat(text(the(Confirmation.class))).contains(shop.own("It has not been loaded by $LOAD_ORDERS"));
        click("Delete");

        assertThat(column(files, "File")).isEmpty();
    }

    @Test
    void aRefreshRedrawsAStagedFileOnlyIfItHasChanged() {
        shop.stageOrders("A,BOLT,1");
        open(shop.own("sources/$ORDER_FILE"));
        StagedFileGrid files = the(StagedFileGrid.class);
        assertThat(column(files, "Due for delta")).containsExactly(shop.own("$LOAD_ORDERS"));
        Object items = files.getDataProvider();
        List<Object> redrawn = new ArrayList<>();
        files.getDataProvider().addDataProviderListener(redrawn::add);

        files.refresh();
        assertThat(files.getDataProvider()).isSameAs(items);
        assertThat(redrawn).isEmpty();

        shop.load("$LOAD_ORDERS");
        files.refresh();
        assertThat(redrawn).hasSize(1);
        assertThat(column(files, "Due for delta")).containsExactly("–");
    }

    private static void select(int... rows) {
        ErrorGrid grid = the(ErrorGrid.class);
        IntStream.of(rows).forEach(row -> grid.select(GridKt._get(grid, row)));
    }
}
