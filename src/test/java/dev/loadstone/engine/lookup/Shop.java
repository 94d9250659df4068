package dev.loadstone.engine.lookup;

import java.util.List;
import java.util.stream.IntStream;

/** A small warehouse with every kind of store, for routines to read. */
final class Shop {
    static final int ITEMS = 3_000;

    static final Warehouse WAREHOUSE = new Warehouse("""
            {kind: store, name: 0MAT, type: master, key: [MAT], fields: {MAT: char(6) alpha, GRP: char(4), VENDOR: int, PRICE: "dec(9,2)"}}
            ---
            {kind: store, name: EMP, type: master, key: [ID], time-dependent: [UNIT], fields: {ID: int, NAME: char(9), UNIT: char(2)}}
            ---
            {kind: store, name: COND, type: standard, key: [DOC, GRP], fields: {DOC: numc(6), GRP: char(3), DAY: date, RATE: "dec(9,2)", NEXT: numc(6)}}
            ---
            {kind: store, name: HEAD, type: standard, key: [DOC], fields: {DOC: numc(6), MAT: char(6) alpha}}
            ---
            {kind: store, name: LOG, type: write-optimized, fields: {MAT: char(6) alpha, NOTE: string, AT: time, WEIGHT: float}}
            ---
            {kind: store, name: TOTALS, type: cube, key: [GRP], fields: {GRP: char(4), QTY: int}}
            ---
            {kind: store, name: BOTH, type: union, of: [0MAT, TOTALS]}
            """)
            .load("MAT", List.of("1,A,10,1.50", "2,A,20,2.75", "3,B,10,4.00", "X_1,B%,30,0.99"))
            .load(
                    "EMP",
                    List.of("1,Ann,U1,20200101,20201231", "1,Ann,U2,20210101,99991231", "2,Bob,U1,20200601,20200630"))
            .load(
                    "COND",
                    IntStream.range(0, 3 * ITEMS)
                            .filter(n -> n % 7 != 0)
                            .mapToObj(n -> "%d,GR%d,%s,%d.25,%d"
                                    .formatted(
                                            n / 3,
                                            n % 3,
                                            n % 5 == 0 ? "" : 20240101 + n % 28,
                                            n % 100,
                                            n * 31 % (2 * ITEMS)))
                            .toList())
            .load(
                    "HEAD",
                    IntStream.range(0, 2 * ITEMS).mapToObj(n -> n + "," + n % 5).toList())
            .load("LOG", List.of("2,second ,120000,0.1", "1,it's,240000,0.2", "2,again,000000,0.3"))
            .load("TOTALS", List.of("A,2", "B,5"))
            .load("TOTALS", List.of("A,1"));

    static {
        WAREHOUSE.database().execute("ANALYZE");
    }

    private Shop() {}
}
