package dev.loadstone.abap.runtime.value;

import dev.loadstone.abap.runtime.host.RoutineHost;
import dev.loadstone.abap.runtime.host.TimeZones;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.data.row.Row;
import dev.loadstone.model.value.Dates;
import java.time.ZonedDateTime;
import java.time.zone.ZoneRules;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** The structure {@code sy}. */
public final class SystemFields {
    public static final Structure TYPE = new Structure(Stream.of(
                    of(Scalar.INT, "SUBRC TABIX INDEX FDPOS DBCNT TFILL TLENG TZONE"),
                    of(Scalar.DATE, "DATUM DATLO"),
                    of(Scalar.TIME, "UZEIT TIMLO"),
                    of(Scalar.character(12), "UNAME"),
                    of(Scalar.FLAG, "BATCH LANGU MSGTY DAYST BINPT"),
                    of(Scalar.INT1, "FDAYW"),
                    of(Scalar.character(3), "MANDT"),
                    of(Scalar.character(6), "ZONLO"),
                    of(Scalar.character(8), "SYSID"),
                    of(Scalar.character(20), "MSGID TCODE"),
                    of(Scalar.numc(3), "MSGNO"),
                    of(Scalar.character(50), "MSGV1 MSGV2 MSGV3 MSGV4"),
                    of(Scalar.character(26), "ABCDE"),
                    of(Scalar.character(40), "REPID CPROG"))
            .flatMap(List::stream)
            .toList());

    static final int SUBRC = TYPE.slotOf("SUBRC");
    static final int TABIX = TYPE.slotOf("TABIX");
    static final int TFILL = TYPE.slotOf("TFILL");
    static final int FDPOS = TYPE.slotOf("FDPOS");
    static final int DBCNT = TYPE.slotOf("DBCNT");

    private SystemFields() {}

    private static List<Structure.Component> of(Scalar type, String names) {
        return Arrays.stream(names.split(" ", -1))
                .map(name -> new Structure.Component(name, type))
                .toList();
    }

    static Row of(RoutineHost host) {
        ZonedDateTime start = host.startedAt();
        ZoneRules rules = start.getZone().getRules();
        Row row = Data.newRow(TYPE);
        setTime(row, start);
        row.setInt32(
                TYPE.slotOf("TZONE"), rules.getStandardOffset(start.toInstant()).getTotalSeconds());
        Map.of(
                        "ZONLO",
                        TimeZones.nameOf(start.getZone()),
                        "DAYST",
                        rules.isDaylightSavings(start.toInstant()) ? "X" : "",
                        "LANGU",
                        "E")
                .forEach((name, value) -> row.setText(TYPE.slotOf(name), value));
        Map.of("BATCH", "X", "MANDT", "100", "SYSID", "LST", "ABCDE", "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
                .forEach((name, value) -> row.setText(TYPE.slotOf(name), value));
        row.setText(TYPE.slotOf("UNAME"), Chars.cut(host.user().toUpperCase(Locale.ROOT), 12));
        row.setInt32(TYPE.slotOf("FDAYW"), host.startedAt().getDayOfWeek().getValue());
        return row;
    }

    public static void setTime(Row sy, ZonedDateTime now) {
        String date = Dates.of(now.toLocalDate());
        String time = Dates.timeOf(now.toLocalTime().toSecondOfDay());
        Map.of("DATUM", date, "DATLO", date, "UZEIT", time, "TIMLO", time)
                .forEach((name, value) -> sy.setText(TYPE.slotOf(name), value));
    }
}
