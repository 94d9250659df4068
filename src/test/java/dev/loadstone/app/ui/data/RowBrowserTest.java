package dev.loadstone.app.ui.data;

import static org.assertj.core.api.Assertions.assertThat;

import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.grid.GridSortOrder;
import dev.loadstone.app.ui.ShopScreenTest;
import dev.loadstone.model.value.Name;
import dev.loadstone.testing.WarehouseTest;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RowBrowserTest extends ShopScreenTest {
    @BeforeEach
    void openAStoreOf300Fields() {
        String fields =
                IntStream.rangeClosed(1, 300).mapToObj(n -> "F" + n + ":int").collect(Collectors.joining(" "));
        shop.activate(String.join(
                "\n---\n",
                WarehouseTest.source("$IN", "F1:int F2:int F3:int F290:int"),
                WarehouseTest.store("$WIDE", "standard", "F1", fields),
                WarehouseTest.link("$IN", "$WIDE")));
        shop.stage("$IN", "F1,F2,F3,F290", "1,5,1,10", "2,6,2,20", "3,5,3,30");
        shop.load("$WIDE");
        open(shop.own("stores/$WIDE"));
    }

    private static List<String> shownFields() {
        return grid().getColumns().stream().map(Grid.Column::getKey).toList();
    }

    private static <T> void sortDescending(Grid<T> grid, String field) {
        grid.sort(GridSortOrder.desc(grid.getColumnByKey(field)).build());
    }

    @Test
    void onlyAPageOfFieldsIsDrawnAfterTheKey() {
        assertThat(shownFields()).hasSize(20).startsWith("F1").endsWith("F20");

        click("Next fields");

        assertThat(shownFields()).hasSize(21).startsWith("F1", "F21").endsWith("F40");
        assertThat(text()).contains("Fields 21 to 40 of 300");
    }

    @Test
    void filtersAndTheOrderStayInSightAndInForceOnAnotherPage() {
        enter("Filter F2", "5");
        sortDescending(grid(), "F3");

        enter("Find a field", Name.of("F290"));

        assertThat(shownFields()).startsWith("F1", "F2", "F3", "F290").endsWith("F300");
        assertThat(column(grid(), "F290")).containsExactly("30", "10");
        enter("Filter F2", "");
        assertThat(column(grid(), "F290")).containsExactly("30", "20", "10");
    }

    @Test
    void aFaultyFilterStillStopsADeletionOnAnotherPage() {
        enter("Filter F2", "9..1");
        click("Next fields");

        click("Delete these rows");

        assertThat(text()).contains("The filter on F2 is not valid");
    }
}
