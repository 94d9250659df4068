package dev.loadstone.app.ui.design.forms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.app.ui.design.DesignerTest;
import dev.loadstone.app.ui.paths.DesignPaths;
import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowType;
import dev.loadstone.data.store.contribution.TakeBackTerms;
import dev.loadstone.data.store.write.StoreWrite;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.plan.FieldUpdate;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StoreFormTest extends DesignerTest {
    private static final String STORE =
            "{kind: store, name: $S, type: standard, key: [DAY], fields: {DAY: date, A: char(5)}}";

    @Test
    void aPartitionedStoreWithAnIndexIsBuiltFromNothing() {
        open(DesignPaths.OBJECTS);
        choose("Store");
        enter("Name", own("$S"));
        click("Create");
        click("Add a field");
        enter("Field name", "CALMONTH");
        enter("Type", FieldType.numc(6));
        enter("Length", 6);
        enter("Key", true);
        click("Add a field");
        enter("Field name", "AMOUNT");
        enter("Type", FieldType.dec(15, 2));
        enter("Decimals", 3);
        selectTab("Indexes");
        click("Add an index");
        enter("Index fields", new LinkedHashSet<>(Name.listOf("AMOUNT", "CALMONTH")));
        selectTab("Partitions");
        enter("Partition by", Name.of("CALMONTH"));
        click("One per year");
        enter("First year", 2023);
        enter("Last year", 2024);
        click("Add the parts");
        click("Add a part for all others");
        click("Activate");

        assertThat(exported("$S")).endsWith("""
                type: standard
                key: [CALMONTH]
                fields:
                  CALMONTH: numc(6)
                  AMOUNT: dec(15,3)
                indexes:
                  INDEX: {fields: [AMOUNT, CALMONTH]}
                partitions:
                  field: CALMONTH
                  parts:
                    Y2023: [{from: "202300", to: "202399"}]
                    Y2024: [{from: "202400", to: "202499"}]
                    OTHERS: others
                """);
        selectTab("Indexes");
        eventually(() -> assertThat(text()).contains("0 scans"));
    }

    @Test
    void anImpossibleTypeIsRefusedAndTheFieldGoesBack() {
        given(STORE);
        edit(ObjectKind.STORE, "$S");
        enter("Length", 0);
        assertThat(text()).contains("needs a length").doesNotContain("Unsaved");
        assertThat(fields("Length").get(1).getValue()).isEqualTo(5);
    }

    @Test
    void aRenamedOrMovedFieldKeepsItsMarks() {
        given(
                "{kind: store, name: $S, type: master, key: [B, A], fields: {A: int, B: int, C: int}, time-dependent: [C]}");
        edit(ObjectKind.STORE, "$S");
        enter("Field name", "D");
        click("Replace the field instead");
        click("Move up");
        click("Activate");
        assertThat(exported("$S"))
                .endsWith("key: [B, A]\nfields:\n  A: int\n  D: int\n  B: int\ntime-dependent: [D]\n");
    }

    @Test
    void aUnionHasMembersInPlaceOfFields() {
        given(STORE, STORE.replace("$S", "$ALL"));
        edit(ObjectKind.STORE, "$ALL");
        enter("Store type", StoreType.UNION);
        enter("Members", Set.of(Name.of(own("$S"))));
        click("Activate");
        assertThat(exported("$ALL")).endsWith("type: union\nof: [$S]\n");
    }

    @Test
    void manyFieldsComeInPagesAndAllAreKept() {
        String many = IntStream.range(0, 300)
                .mapToObj(number -> "F" + number + ": int")
                .collect(Collectors.joining(", "));
        given("{kind: store, name: $S, type: write-optimized, fields: {" + many + "}}");
        edit(ObjectKind.STORE, "$S");
        click("Next page");
        assertThat(text()).contains("21 to 40 of 300");
        enter("Find a field", Name.of("F150"));
        enter("Key", true);
        click("Activate");
        assertThat(exported("$S")).contains("key: [F159]", "F299: int");
    }

    @Test
    void aChangeToAFilledStoreIsDescribedBeforeItIsMade() {
        given(STORE.replace("standard", "write-optimized"));
        StoreDefinition store = models.model().store(Name.of(own("$S")));
        database().inTransaction(connection -> {
            Row row = RowType.ofPackage(store.inboundFields()).newRow();
            row.setText(1, "ABC");
            StoreWrite write = StoreWrite.begin(connection, store, Integer.MAX_VALUE);
            write.append(connection, 1, List.of(row), new long[] {1}, index -> null);
            return write.publish(
                    connection, List.of(FieldUpdate.OVERWRITE, FieldUpdate.OVERWRITE), null, TakeBackTerms.NONE);
        });
        edit(ObjectKind.STORE, "$S");
        enter("Length", 2);
        click("Activate");
        assertThat(text()).contains("This cannot be activated");
        assertThat(isOffered("Activate")).isFalse();
        click("Cancel");
        assertThat(isOffered("Activate")).isFalse();

        enter("Length", 9);
        click("Activate");
        assertThat(text()).contains("keeps its 1 row", "char(9)");
        assertThat(exported("$S")).contains("char(5)");

        click("Activate");
        assertThat(exported("$S")).contains("char(9)");
    }

    @Test
    void aRenamedFieldStaysInItsIndexesAndPartitions() {
        given("""
                {kind: store, name: $S, type: write-optimized, fields: {A: int, B: int},
                 indexes: {BOTH: {fields: [B, A]}}, partitions: {field: B, parts: {REST: others}}}""");
        edit(ObjectKind.STORE, "$S");

        enter("Field name", "A");
        assertThat(text()).contains("'A' is in use already");
        enter("Field name", "");
        enter("Field name", "C");
        click("Replace the field instead");
        click("Activate");

        assertThat(exported("$S")).contains("BOTH: {fields: [C, A]}", "field: C");
    }

    @Test
    void aPartWhoseValueIsNotTypedIsAProblem() {
        given(STORE);
        edit(ObjectKind.STORE, "$S");
        selectTab("Partitions");
        enter("Partition by", Name.of("DAY"));
        click("Add a part");
        click("Edit values");
        click("Apply");

        assertThat(text()).contains("A condition has no value");
    }
}
