package dev.loadstone.app.ui.design.wizard;

import static com.github.mvysny.kaributesting.v10.LocatorJ._get;
import static com.github.mvysny.kaributesting.v10.LocatorJ._setValue;
import static org.assertj.core.api.Assertions.assertThat;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.details.Details;
import dev.loadstone.app.ui.design.DesignerTest;
import dev.loadstone.app.ui.paths.DesignPaths;
import dev.loadstone.data.store.read.StoreContent;
import dev.loadstone.model.definition.ConnectionDefinition;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import dev.loadstone.platform.security.Role;
import dev.loadstone.service.catalog.ConnectionPasswords;
import dev.loadstone.service.load.StoreContents;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.beans.factory.annotation.Autowired;

class NewFlowViewTest extends DesignerTest {
    private static final String CSV = "Order no.;Posted;Amount\n0001;31.01.2024;1,50\n0002;01.02.2024;20,00\n";

    @Autowired
    private StoreContents contents;

    @Autowired
    private ConnectionPasswords passwords;

    private ChosenFile drop(String csv) throws IOException {
        return drop("$orders.csv", csv);
    }

    private ChosenFile drop(String name, String csv) throws IOException {
        open(DesignPaths.NEW_FLOW);
        ChosenFile file =
                ChosenFile.receive(own(name), new ByteArrayInputStream(own(csv).getBytes(StandardCharsets.UTF_8)));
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

    private StoreDefinition created(String store) {
        click("Create");
        eventually(() -> assertThat(currentPath()).isEqualTo(own("design/store/" + store)));
        return models.model().store(Name.of(own(store)));
    }

    private static void readWith(String setting, String value) {
        enter(setting, value);
        awaitProposal();
    }

    @Test
    void aColumnThatHappensToBeUniqueIsTheKeyOnlyOnRequest() throws IOException {
        drop(CSV);
        assertThat(text()).contains("Every row is kept", "No two rows of this file have the same ORDER_NO");
        StoreDefinition unasked = created("$ORDERS");
        assertThat(unasked.type()).isEqualTo(StoreType.WRITE_OPTIMIZED);
        assertThat(unasked.key()).isEmpty();

        drop("$keyed.csv", CSV);
        enter("Store type", StoreType.STANDARD);
        assertThat(text()).contains("This type needs a key");
        click("Use ORDER_NO as the key");
        assertThat(text()).contains("A later row with the same ORDER_NO replaces the stored one");
        assertThat(created("$KEYED").key()).isEqualTo(Name.listOf("ORDER_NO"));
    }

    @Test
    void choicesOutlastOtherReadSettingsAndProposalsFollowThem() throws IOException {
        drop("Region;Size;Rate;Note\nN;1;1.234;x\nS;2;2.500;y\n");
        enter("Store type", StoreType.MASTER);
        click("Remove the field");
        click("Move up");
        enter("Key", true);
        enter("Type", FieldType.numc(6));

        readWith("Separator", "|");
        assertThat(text()).contains("there is no column SIZE");
        readWith("Separator", ";");
        readWith("Decimal mark", ".");

        StoreDefinition store = created("$ORDERS");
        assertThat(store.type()).isEqualTo(StoreType.MASTER);
        assertThat(store.key()).isEqualTo(Name.listOf("SIZE"));
        assertThat(store.fields())
                .containsExactly(
                        Field.of("REGION", "char(1)"), Field.of("RATE", "dec(15,3)"), Field.of("SIZE", "numc(6)"));
    }

    @Test
    void thePreviewShowsTheValuesInTheChosenType() throws IOException {
        drop("$CUSTOMER\n4711\n");
        assertThat(previewed("$CUSTOMER")).containsExactly("0000004711");

        enter("Type", FieldType.character(10));

        eventually(() -> assertThat(previewed("$CUSTOMER")).containsExactly("4711"));
    }

    private List<String> previewed(String field) {
        return column(_get(PreviewGrid.class), own(field));
    }

    @ParameterizedTest
    @CsvSource({"4711, 0000004711, true", "4711, 0000004711, false", "0000004711, 4711, true", "0000004711, 4711, false"
    })
    void theProposedTypesFindEachOtherInEitherOrder(String inMaster, String inOrders, boolean masterFirst)
            throws IOException {
        for (boolean master : List.of(masterFirst, !masterFirst)) {
            drop(master ? "$m.csv" : "$orders.csv", "$KUNDE,RATE\n" + (master ? inMaster + ",5" : inOrders + ",0"));
            if (master) {
                click(own("Use $KUNDE as the key"));
                click("Create and load");
                awaitMasterData();
            } else {
                created("$ORDERS");
            }
        }

        assertThat(ratesByLookup()).containsExactly("5");
    }

    @Test
    void aNumberIsPaddedLikeThePlainTextKeyThatAStoreHolds() throws IOException {
        drop("$m.csv", "$KUNDE,RATE\n0000004711,5");
        _setValue(DesignerTest.<FieldType>fields("Type").getFirst(), FieldType.character(10));
        click(own("Use $KUNDE as the key"));
        click("Create and load");
        awaitMasterData();
        drop("$KUNDE,RATE\n4711,0");
        created("$ORDERS");

        assertThat(ratesByLookup()).containsExactly("5");
    }

    private void awaitMasterData() {
        eventually(() -> assertThat(currentPath()).startsWith("requests/"));
        eventually(
                () -> assertThat(contents.count(Name.of(own("$M")), Map.of())).isOne());
    }

    private List<String> ratesByLookup() {
        given("""
                {kind: transformation, name: $ORDERS, source: $ORDERS_FILE, target: $ORDERS,
                 lookups: {M: {store: $M, match: {$KUNDE: $KUNDE}}}, rules: {RATE: {lookup: M.RATE}}}""");
        api(Role.ADMIN).post(own("/dtps/LOAD_$ORDERS/loads?wait=true"), "{}").expect(200);
        return contents.rows(Name.of(own("$ORDERS")), StoreContent.Page.of(0, 10)).stream()
                .map(row -> row.get("RATE"))
                .toList();
    }
}
