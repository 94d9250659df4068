package dev.loadstone.app.ui.dashboard;

import static org.assertj.core.api.Assertions.assertThat;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.html.NativeTable;
import dev.loadstone.app.ui.ShopScreenTest;
import dev.loadstone.app.ui.parts.Screen;
import dev.loadstone.app.ui.parts.Sheet;
import dev.loadstone.app.ui.parts.XlsxDownload;
import dev.loadstone.service.chain.Chains;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

/** A workbook has every table of its page, with every column. */
class DownloadsTest extends ShopScreenTest {
    @Test
    void eachColumnOfEachTableIsInOneSheet(@Autowired Chains chains) {
        shop.activate("{kind: chain, name: $C, loads: [$LOAD_ORDERS]}");
        shop.activate("""
                {kind: transformation, name: $TO_ORDERS, source: $ORDER_FILE, target: $ORDERS, start: CLEAR MONITOR.,
                 lookups: {ART: {store: $PRICES, match: {ARTICLE: ARTICLE}}}, rules: {PRICE: {lookup: ART.PRICE}}}""");
        shop.stageOrders("A,BOLT,1");
        long request = 0;
        for (int night = 0; night < 4; night++) {
            request = chains.awaitEnd(chains.start(shop.name("$C")).id())
                    .steps()
                    .get(0)
                    .request();
        }
        database().execute(shop.own("""
                UPDATE loadstone.request SET ended_at = ended_at + interval '1 hour' WHERE id = %d;
                UPDATE loadstone.chain_run SET ended_at = ended_at + interval '1 hour'
                WHERE id = (SELECT max(id) FROM loadstone.chain_run WHERE chain = '$C')""".formatted(request)));

        assertThat(sheetsOf("trends?dtp=$LOAD_ORDERS"))
                .containsEntry("Unusual runs", 1)
                .containsEntry("Runs", 4);
        assertThat(sheetsOf("trends?chain=$C")).containsEntry("Unusual runs", 1).containsEntry("Steps", 1);
        assertThat(sheetsOf("costs")).containsOnlyKeys("Routines", "Lookups");
        assertThat(sheetsOf("compare?b=" + request)).containsEntry("Requests", 2);
        assertThat(sheetsOf("chains/$C")).containsEntry("Steps", 1).containsEntry("Runs", 4);
        assertThat(sheetsOf("requests?dtp=$LOAD_ORDERS")).containsEntry("Requests", 4);
        assertThat(sheetsOf("overview"))
                .containsKeys("Chains", "Loads in progress", "Error stacks", "Stores", "Summary");
    }

    /** Checks the page against its workbook, and returns the number of rows of each sheet. */
    private Map<String, Integer> sheetsOf(String path) {
        open(shop.own(path));
        List<Sheet> sheets = the(XlsxDownload.class).sheets();
        List<List<String>> tables = headersIn(the(Screen.class)).toList();
        assertThat(tables)
                .as(path)
                .isNotEmpty()
                .allSatisfy(headers -> assertThat(sheets)
                        .as("a sheet with %s", headers)
                        .anyMatch(sheet -> headers.stream()
                                .allMatch(header -> sheet.headers().stream().anyMatch(own -> own.startsWith(header)))));
        return sheets.stream()
                .collect(Collectors.toMap(Sheet::name, sheet -> sheet.rows().size()));
    }

    /** Of hidden tables too, which an empty list leaves. */
    private static Stream<List<String>> headersIn(Component part) {
        if (part instanceof NativeTable table) {
            return Stream.of(table.getHead()
                    .getRows()
                    .get(0)
                    .getChildren()
                    .map(cell -> cell.getElement().getTextRecursively().replace("#", "Request "))
                    .toList());
        }
        if (part instanceof Grid<?> grid && grid.getParent().orElseThrow().isVisible()) {
            return Stream.of(grid.getColumns().stream().map(Grid.Column::getKey).toList());
        }
        return part.getChildren().flatMap(DownloadsTest::headersIn);
    }
}
