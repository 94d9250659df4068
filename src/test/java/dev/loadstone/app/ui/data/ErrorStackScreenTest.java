package dev.loadstone.app.ui.data;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.mvysny.kaributesting.v10.GridKt;
import com.github.mvysny.kaributesting.v10.LocatorJ;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.textfield.TextField;
import dev.loadstone.app.ui.ShopScreenTest;
import dev.loadstone.app.ui.parts.Confirmation;
import dev.loadstone.app.ui.paths.MonitorPaths;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.value.Name;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.platform.security.Role;
import dev.loadstone.service.catalog.ModelService;
import dev.loadstone.service.load.LoadOptions;
import dev.loadstone.service.load.Loads;
import dev.loadstone.service.load.errors.ErrorStack;
import dev.loadstone.service.load.errors.RowVersion;
import dev.loadstone.service.load.errors.StackFilter;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class ErrorStackScreenTest extends ShopScreenTest {
    private static final StackFilter ALL = new StackFilter(null, "");

    @Autowired
    private ErrorStack stack;

    private Name dtp;
    private String request;

    @BeforeEach
    void openAStackOfThreeRows() {
        dtp = shop.name("$LOAD_ORDERS");
        shop.activate("{kind: dtp, name: $LOAD_ORDERS, transformation: $TO_ORDERS, errors: {handling: stack}}");
        shop.stageOrders("A,BOLT,x", "B,NUT,y", "C,NUT,z", "D,NUT,1");
        request = shop.load("$LOAD_ORDERS");
        open(MonitorPaths.errors(dtp));
    }

    private static void select(int... rows) {
        ErrorGrid grid = the(ErrorGrid.class);
        IntStream.of(rows).forEach(row -> grid.select(GridKt._get(grid, row)));
    }

    private static boolean canSave() {
        return LocatorJ._get(Button.class, button -> button.withText("Save")).isEnabled();
    }

    private List<RowVersion> row(int index) {
        return List.of(stack.rows(dtp, ALL, index, 1).getFirst().asRead());
    }

    private void bobCorrects(int index, String field, String text) {
        CurrentUser.runAs("bob", Role.SUPPORT, () -> stack.correct(dtp, row(index), Map.of(field, text)));
    }

    private List<String> stored(String field) {
        return stack.rows(dtp, ALL, 0, 9).stream()
                .map(row -> row.entry().row().get(field))
                .toList();
    }

    @Test
    void textTypedIntoVariousAndDeletedAgainChangesNothing() {
        select(0, 1);
        click("Correct");
        enter("ARTICLE", "N");
        enter("ARTICLE", "");
        assertThat(canSave()).isFalse();

        enter("QTY", "7");
        click("Save");

        assertThat(stored("ARTICLE")).containsExactly("BOLT", "NUT", "NUT");
        assertThat(stored("QTY")).containsExactly("7", "7", "z");
    }

    @Test
    void aFieldWithVariousValuesIsEmptiedByATick() {
        select(0, 1);
        click("Correct");

        enter("Empty ARTICLE", true);
        click("Save");

        assertThat(stored("ARTICLE")).containsExactly("", "", "NUT");
    }

    @Test
    void aConflictNamesTheOtherUserKeepsTheTypingAndAsksBeforeItOverwrites() {
        select(0);
        click("Correct");
        enter("QTY", "7");
        bobCorrects(0, "QTY", "5");
        bobCorrects(0, "ARTICLE", "NUT");

        click("Save");

        assertThat(text()).contains("bob changed QTY from 'x' to '5'", "Nothing was saved");
        assertThat(stored("QTY")).startsWith("5");
        assertThat(LocatorJ._find(the(Confirmation.class), TextField.class))
                .extracting(TextField::getValue)
                .startsWith("A", "NUT", "7");
        assertThat(canSave()).isFalse();

        enter("Replace the other correction of QTY with mine", true);
        click("Save");

        assertThat(stored("QTY")).startsWith("7");
        assertThat(stored("ARTICLE")).startsWith("NUT");
    }

    @Test
    void aCorrectionFollowsItsRowThroughALoadAndLeavesOutADiscardedOne(@Autowired Loads loads) {
        select(0, 1);
        click("Correct");
        enter("QTY", "7");
        CurrentUser.runAs("bob", Role.SUPPORT, () -> {
            stack.discard(dtp, row(0));
            loads.awaitEnd(loads.start(dtp, LoadOptions.ERROR_STACK).id());
        });

        click("Save");
        assertThat(text()).contains("bob discarded it", "2 of the chosen rows have changed");
        click("Save");

        assertThat(stored("QTY")).containsExactly("7", "z");
    }

    @Test
    void aRowThatSomebodyHasCorrectedSinceIsNotDiscarded() {
        select(0, 1);
        bobCorrects(1, "QTY", "5");

        click("Discard");
        click("Discard");

        assertThat(text()).contains("bob changed QTY", "Nothing was discarded");
        assertThat(column(the(ErrorGrid.class), "QTY")).containsExactly("x", "5", "z");
    }

    @Test
    void aCorrectedRowShowsTheCellTheOldValueAndTheUser() {
        bobCorrects(0, "QTY", "4");
        bobCorrects(0, "QTY", "x");
        bobCorrects(1, "QTY", "4");
        bobCorrects(1, "QTY", "5");
        open(MonitorPaths.errors(dtp));
        ErrorGrid grid = the(ErrorGrid.class);

        assertThat(column(grid, "State")).containsExactly("Error", "Corrected", "Error");
        assertThat(column(the(CauseGrid.class), "Corrected")).containsExactly("1");
        assertThat(column(grid, "Cause").get(1)).startsWith("QTY from 'y' to '5' by bob");
        assertThat(Stream.of("ARTICLE", "QTY")
                        .map(field -> grid.getColumnByKey(field)
                                .getPartNameGenerator()
                                .apply(GridKt._get(grid, 1))))
                .containsExactly(null, "corrected-cell");
    }

    @Test
    void aSearchNarrowsTheRowsAndDropsTheTicks() {
        select(0);

        enter("Search values and messages", "nut");

        assertThat(column(the(ErrorGrid.class), "DOC")).containsExactly("B", "C");
        assertThat(text()).contains("2 rows found");
        assertThat(the(ErrorGrid.class).chosen()).isEmpty();
    }

    @Test
    void aChosenCauseStaysChosenWhileItsRowsAreWorkedOff() {
        shop.stageOrders("A,BOLT,1");
        shop.load("$LOAD_ORDERS");
        open(MonitorPaths.errors(dtp));
        CauseGrid causes = the(CauseGrid.class);
        assertThat(column(causes, "Rows")).containsExactly("3", "1");
        causes.select(GridKt._get(causes, 0));

        select(1);
        click("Discard");
        click("Discard");

        assertThat(column(the(ErrorGrid.class), "QTY")).containsExactly("x", "z");
    }

    @Test
    void aRollbackListsTheRowsAndTakesNoCorrectionThatItDidNotShow() {
        open(request);
        click("Roll back");
        assertThat(text()).contains("3 rows leave the error stack");
        bobCorrects(1, "QTY", "5");
        click("Roll back");
        assertThat(text()).contains("The error stack has changed since this preview");
        click("Cancel");

        click("Roll back");
        Grid<?> listed = LocatorJ._get(the(Confirmation.class), Grid.class);
        assertThat(column(listed, "State")).hasSize(3).startsWith("Corrected, waiting QTY from 'y' to '5' by bob");
        click("Roll back");

        open(MonitorPaths.errors(dtp));
        click("History");
        assertThat(column(history(), "What"))
                .hasSize(4)
                .startsWith("Removed by the rollback of " + request.replace("s/", " "))
                .endsWith("QTY from 'y' to '5'");
    }

    @Test
    void deletingEverythingListsTheRows() {
        open(shop.own("stores/$ORDERS"));

        click("Delete these rows");

        assertThat(text()).contains("3 rows leave the error stack");
    }

    @Test
    void theHistoryOfADeletedDtpIsListedAndOpens(@Autowired ModelService models) {
        models.delete(new ObjectId(ObjectKind.DTP, dtp));

        open("errors");
        assertThat(column(grid(), "DTP")).contains(dtp + " Deleted");
        open(MonitorPaths.errors(dtp));
        enter("Search the history", "bolt");

        assertThat(column(history(), "What")).containsExactly("Removed with its DTP");
    }

    private static Grid<?> history() {
        return LocatorJ._get(the(StackHistoryPanel.class), Grid.class);
    }
}
