package dev.loadstone.app.demo;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** Generates the demo's CSV files. The same batch number and size always give the same text. */
final class DemoFiles {
    private static final int MATERIALS = 20_000;
    private static final int VENDORS = 2_000;
    private static final int ITEMS_PER_RECEIPT = 4;
    private static final int RETURNS = 400;
    private static final LocalDate FIRST_DAY = LocalDate.of(2023, 1, 1);
    private static final List<String> GROUPS =
            List.of("Bakery", "Beverages", "Dairy", "Frozen", "Garden", "Household", "Produce", "Toys");
    private static final List<String> PLACES =
            List.of("DE,Hamburg", "DE,Leipzig", "FR,Lyon", "IT,Turin", "NL,Utrecht", "PL,Poznań", "ES,Málaga");

    private final int batch;
    private final int salesRows;
    private final long earlierSales;

    /** Batches count from 0; each brings new receipts, orders and returns. */
    DemoFiles(int batch, int salesRows, long earlierSales) {
        this.batch = batch;
        this.salesRows = salesRows;
        this.earlierSales = earlierSales;
    }

    /** By source. Master data comes with the first batch only. */
    Map<String, Supplier<String>> files() {
        Map<String, Supplier<String>> files = new LinkedHashMap<>();
        if (batch == 0) {
            files.put("DEMO_MATERIAL_FILE", this::materials);
            files.put("DEMO_VENDOR_FILE", this::vendors);
            files.put("DEMO_CONDITION_FILE", this::conditions);
        }
        files.put("DEMO_ORDER_FILE", this::orders);
        files.put("DEMO_RETURNS_FILE", this::returns);
        files.put("DEMO_SALES_FILE", this::sales);
        return files;
    }

    private String materials() {
        return csv("MATERIAL,DESCRIPTION,MATL_GROUP,PRICE,PHASED_OUT", MATERIALS, (row, random) -> {
            String group = GROUPS.get(random.nextInt(GROUPS.size()));
            return List.of(
                    row + 1,
                    group + " article " + (row + 1),
                    group,
                    cents(priceInCents(row + 1)),
                    random.nextInt(12) == 0 ? "X" : "");
        });
    }

    private String vendors() {
        return csv(
                "VENDOR,COUNTRY,CITY",
                VENDORS,
                (row, random) -> List.of(row + 1, PLACES.get(random.nextInt(PLACES.size()))));
    }

    private String conditions() {
        return csv(
                "MATERIAL,COND_TYPE,RATE",
                MATERIALS,
                (row, random) -> List.of(row / 2 + 1, row % 2 == 0 ? "BASE" : "BULK", cents(50 + random.nextInt(900))));
    }

    private String sales() {
        return csv("DOC,ITEM,POSTED,SHOP,MATERIAL,VENDOR,QUANTITY,AMOUNT", salesRows, (row, random) -> {
            // Each batch sends the last tenth of the one before again, with other amounts, so the change log has
            // updates.
            long number = earlierSales - earlierSales / 10 + row;
            long receipt = number / ITEMS_PER_RECEIPT + 1;
            int material = popularMaterial(random);
            int quantity = 1 + random.nextInt(6);
            return List.of(
                    receipt,
                    (number % ITEMS_PER_RECEIPT + 1) * 10,
                    FIRST_DAY.plusDays(receipt * 7 % 1096),
                    "S" + (101 + receipt % 23),
                    material,
                    vendorOf(material),
                    quantity,
                    cents(quantity * priceInCents(material) * (115 + random.nextInt(30)) / 100));
        });
    }

    private String orders() {
        int rows = salesRows / 12;
        return csv("ORDER_NO,MATERIAL,VENDOR,QUANTITY", rows, (row, random) -> {
            int material = popularMaterial(random);
            return List.of(earlierSales / 12 + row + 1, material, vendorOf(material), 10 * (1 + random.nextInt(40)));
        });
    }

    /** Each return is opened, then settled. A few are mistyped, so they go to the error stack and hold their sequel. */
    private String returns() {
        return csv("RETURN_NO,MATERIAL,QUANTITY,STATE", 2 * RETURNS, (row, random) -> {
            int number = batch * RETURNS + row % RETURNS + 1;
            boolean opening = row < RETURNS;
            int material = opening && number % 190 == 0 ? 999_999 : number * 37 % MATERIALS + 1;
            int quantity = 1 + number % 3;
            return List.of(
                    number,
                    material,
                    opening && number % 130 == 0 ? quantity + " pcs" : quantity,
                    opening ? "opened" : "settled");
        });
    }

    /** A few materials sell often, most seldom, and about one in a hundred is missing from the master data. */
    private static int popularMaterial(Random random) {
        return 1 + (int) (Math.pow(random.nextDouble(), 4) * MATERIALS * 1.04);
    }

    private static int vendorOf(int material) {
        return material * 31 % (VENDORS + 40) + 1;
    }

    private static int priceInCents(int material) {
        return 49 + material * 7919 % 4000;
    }

    private static BigDecimal cents(int cents) {
        return BigDecimal.valueOf(cents, 2);
    }

    private String csv(String header, int rows, BiFunction<Integer, Random, List<Object>> cells) {
        Random random = new Random(31L * header.hashCode() + batch);
        StringBuilder text = new StringBuilder(header).append('\n');
        for (int row = 0; row < rows; row++) {
            for (Object cell : cells.apply(row, random)) {
                text.append(cell).append(',');
            }
            text.setCharAt(text.length() - 1, '\n');
        }
        return text.toString();
    }
}
