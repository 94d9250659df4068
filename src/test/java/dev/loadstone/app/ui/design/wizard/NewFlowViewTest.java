package dev.loadstone.app.ui.design.wizard;

import static com.github.mvysny.kaributesting.v10.LocatorJ._get;
import static org.assertj.core.api.Assertions.assertThat;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.details.Details;
import dev.loadstone.app.ui.design.DesignerTest;
import dev.loadstone.app.ui.paths.DesignPaths;
import dev.loadstone.data.store.read.StoreContent;
import dev.loadstone.model.definition.ConnectionDefinition;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.catalog.ConnectionPasswords;
import dev.loadstone.service.load.StoreContents;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class NewFlowViewTest extends DesignerTest {
    private static final String CSV = "Order no.;Posted;Amount\n0001;31.01.2024;1,50\n0002;01.02.2024;20,00\n";

    @Autowired
    private StoreContents contents;

    @Autowired
    private ConnectionPasswords passwords;

    private ChosenFile drop(String csv) throws IOException {
        open(DesignPaths.NEW_FLOW);
        ChosenFile file =
                ChosenFile.receive(own("$orders.csv"), new ByteArrayInputStream(csv.getBytes(StandardCharsets.UTF_8)));
        _get(NewFlowView.class).chooseFile(file);
        awaitProposal();
        return file;
    }

    private static void awaitProposal() {
        eventually(() -> assertThat(buttons(UI.getCurrent())).contains("Create and load"));
    }

    private void assertLoaded(String store, List<Map<String, String>> rows) {
        eventually(() -> assertThat(currentPath()).startsWith("requests/"));
        eventually(() -> assertThat(contents.rows(Name.of(own(store)), StoreContent.Page.of(0, 10)))
                .isEqualTo(rows));
    }

    @Test
    void aFileIsLoadedWithTheProposedTypes() throws IOException {
        ChosenFile file = drop(CSV);
        assertThat(_get(Details.class).getSummaryText()).contains("separated by semicolon · decimal comma");
        click("Create and load");

        assertLoaded(
                "$ORDERS",
                List.of(
                        Map.of("ORDER_NO", "0001", "POSTED", "2024-01-31", "AMOUNT", "1.50"),
                        Map.of("ORDER_NO", "0002", "POSTED", "2024-02-01", "AMOUNT", "20.00")));
        assertThat(file.content()).doesNotExist();
    }

    @Test
    void aRefusedFileLeavesNoObjectAndCanBeTriedAgain() throws IOException {
        drop(CSV);
        enter("Type", FieldType.TIME);
        click("Create");
        eventually(() -> assertThat(text()).contains("line 2", "AMOUNT"));
        assertThat(models.model().all())
                .noneMatch(definition -> definition.name().id().contains(own("$")));

        enter("Type", FieldType.dec(15, 2));
        click("Create");
        eventually(() -> assertThat(currentPath()).isEqualTo(own("design/store/$ORDERS")));
    }

    @Test
    void anExistingObjectIsNeverReplaced() throws IOException {
        given("{kind: store, name: $ORDERS, type: write-optimized, fields: {A: int}}");
        drop(CSV);
        click("Create");
        eventually(() -> assertThat(text()).contains("There is already a store"));
        assertThat(exported("$ORDERS")).contains("A: int");
    }

    private void chooseATable() {
        database()
                .execute(
                        own(
                                "CREATE TABLE public.$items (id int PRIMARY KEY, note varchar(5)); INSERT INTO public.$items VALUES (7, 'a')"));
        Name erp = Name.of(own("$ERP"));
        models.activate(List.of(new ConnectionDefinition(
                erp, "", database().bareUrl(), database().user(), null)));
        passwords.set(erp, database().password());
        open(DesignPaths.NEW_FLOW);
        enter("Connection", erp);
        eventually(() -> assertThat(((ComboBox<?>) fields("Table or view").get(0)).isEnabled())
                .isTrue());
        enter("Table or view", own("public.$items").toLowerCase(Locale.ROOT));
        awaitProposal();
    }

    @Test
    void aTableIsLoadedByItsPrimaryKey() {
        chooseATable();
        click("Create and load");

        assertLoaded("$ITEMS", List.of(Map.of("ID", "7", "NOTE", "a")));
        assertThat(exported("$ITEMS")).contains("type: standard\nkey: [ID]");
    }

    @Test
    void aTableThatWouldBeAppendedAgainAndAgainNeedsAnAnswer() {
        chooseATable();
        enter("Store type", StoreType.WRITE_OPTIMIZED);
        click("Create and load");
        assertThat(text()).contains("Choose what the next load should do");

        enter("What should the next load do?", DtpDefinition.Repeat.REPLACE);
        click("Create and load");

        assertLoaded("$ITEMS", List.of(Map.of("ID", "7", "NOTE", "a")));
        assertThat(exported("LOAD_$ITEMS")).contains("repeat: replace");
    }
}
