package dev.loadstone.service.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.data.source.ExtractionRequest;
import dev.loadstone.data.source.PackageBytes;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.catalog.Catalog;
import dev.loadstone.testing.WarehouseTest;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import tools.jackson.databind.JsonNode;

/** Packages whose rows would not fit a worker's share of this process's heap. */
class PackageBytesTest extends WarehouseTest {
    private static final String LARGEST = "package-size: 2000000";

    private static String fields(int count, String type) {
        return IntStream.range(0, count)
                .mapToObj(number -> "F" + number + ":" + type)
                .collect(Collectors.joining(" "));
    }

    @Test
    void aStoreWithLongFieldsIsReadInSmallerPackagesAndLosesNoRow() {
        String fields = "K:int " + fields(20, "char(30000)");
        int rows = (int) (3 * PackageBytes.OF_ONE_WORKER / (20 * 30_000 * PackageBytes.PER_CHARACTER));
        model(
                source("$IN", "K:int"),
                store("$WIDE", "standard", "K", fields),
                link("$IN", "$WIDE"),
                store("$OUT", "write-optimized", "", fields),
                link("$WIDE", "$OUT", "", LARGEST));
        stage("$IN", "K", IntStream.range(0, rows).mapToObj(String::valueOf).collect(Collectors.joining("\n")));
        load("$WIDE");

        JsonNode request = load("$OUT");

        assertThat(request.get("packages")).hasSizeGreaterThan(2);
        assertThat(request.get("messages").toString()).contains("share of the memory");
        assertThat(count(request, "written")).isEqualTo(rows);
    }

    @Test
    void stagedRowsAreMeasuredRatherThanCountedAsFull(@Autowired StagedFiles files, @Autowired Catalog catalog) {
        model(
                source("$IN", "K:int T:char(30000)"),
                store("$OUT", "write-optimized", "", "K:int"),
                link("$IN", "$OUT", "", LARGEST));
        DtpDefinition dtp = catalog.model().dtp(Name.of(own("$OUT")));
        stage("$IN", "K,T", "1,short");
        assertThat(files.packageSize(dtp)).isEqualTo(2_000_000);

        // Stands in for a file of gigabytes: measuring goes by the size and row count of each chunk.
        database()
                .execute(
                        own(
                                "UPDATE loadstone.staged_chunk SET row_count = 2000000 FROM loadstone.staged_file f WHERE f.id = file_id AND source = '$IN'"));
        model(store("$OUT", "write-optimized", "", "K:int " + fields(300, "char(1)")));

        assertThat(files.packageSize(dtp))
                .isBetween((int) (PackageBytes.OF_ONE_WORKER / 20_000), (int) (PackageBytes.OF_ONE_WORKER / 15_000));
    }

    @Test
    void theLongestStringsDecideHowManyRowsFit(@Autowired Catalog catalog) {
        model(source("$IN", "T:string"));
        Name source = Name.of(own("$IN"));
        PackageBytes bytes = new PackageBytes(new ExtractionRequest(
                catalog.model(), source, source, 0, ExtractionRequest.Scope.FULL, Map.of(), 1000, List.of()));
        long length = PackageBytes.OF_ONE_WORKER / PackageBytes.PER_CHARACTER / 100;
        String texts = "(SELECT CASE WHEN n %% 2 = 0 THEN repeat('x', %s) END AS t FROM generate_series(1, %s) n)";

        assertThat(database()
                        .<List<Integer>>inTransaction(connection -> List.of(
                                bytes.rowsByLongestStrings(
                                        connection, texts.formatted(length, 100), List.of("t"), 1000),
                                bytes.rowsByLongestStrings(
                                        connection, texts.formatted(length, 400), List.of("t"), 1000))))
                .containsExactly(1000, 99);
    }
}
