package dev.loadstone.abap.runtime.host;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** SAP's names of time zones, with the rules that Java has for them. */
public final class TimeZones {
    /** Names the load's zone where SAP has no name for it. */
    private static final String LOCAL = "LOCAL";

    /** Europe's summer time has had one rule since then. */
    private static final Instant COMPARED_FROM = Instant.parse("1996-01-01T00:00:00Z");

    private static final Instant COMPARED_TO = Instant.parse("2100-01-01T00:00:00Z");

    /** Of several names for the same rules, the first is taken for {@code sy-zonlo}. */
    private static final Map<String, ZoneId> BY_NAME = read("""
            UTC=UTC CET=CET EET=EET GMTUK=Europe/London WET=WET UK=Europe/London CYPRUS=Asia/Nicosia
            TURKEY=Europe/Istanbul MOLDVA=Europe/Chisinau AZOREN=Atlantic/Azores
            RUS02=Europe/Kaliningrad RUS03=Europe/Moscow RUS04=Europe/Samara RUS05=Asia/Yekaterinburg RUS06=Asia/Omsk
            RUS07=Asia/Krasnoyarsk RUS08=Asia/Irkutsk RUS09=Asia/Yakutsk RUS10=Asia/Vladivostok RUS11=Asia/Magadan
            RUS12=Asia/Kamchatka
            EST=America/New_York CST=America/Chicago MST=America/Denver PST=America/Los_Angeles AST=America/Halifax
            NST=America/St_Johns ALA=America/Anchorage HAW=Pacific/Honolulu ESTNO=UTC-5 CSTNO=UTC-6 MSTNO=America/Phoenix
            BRAZIL=America/Sao_Paulo CHILE=America/Santiago CHILEE=Pacific/Easter PARAGY=America/Asuncion
            ISRAEL=Asia/Jerusalem EGYPT=Africa/Cairo JORDAN=Asia/Amman LBANON=Asia/Beirut SYRIA=Asia/Damascus
            IRAQ=Asia/Baghdad IRAN=Asia/Tehran AFGHAN=Asia/Kabul INDIA=Asia/Kolkata NEPAL=Asia/Kathmandu JAPAN=Asia/Tokyo
            CAT=Africa/Maputo AUSNSW=Australia/Sydney AUSACT=Australia/Sydney AUSVIC=Australia/Melbourne
            AUSQLD=Australia/Brisbane AUSSA=Australia/Adelaide AUSNT=Australia/Darwin AUSWA=Australia/Perth
            AUSTAS=Australia/Hobart AUSLHI=Australia/Lord_Howe NZST=Pacific/Auckland""");

    private static final Map<ZoneId, String> NAMES = new ConcurrentHashMap<>();

    private TimeZones() {}

    private static Map<String, ZoneId> read(String pairs) {
        Map<String, ZoneId> zones = new LinkedHashMap<>();
        for (String pair : pairs.split("\\s+", -1)) {
            String[] parts = pair.split("=", -1);
            zones.put(parts[0], ZoneId.of(parts[1]));
        }
        IntStream.rangeClosed(-12, 14)
                .filter(hours -> hours != 0)
                .forEach(hours -> zones.put("UTC%+d".formatted(hours), ZoneOffset.ofHours(hours)));
        return zones;
    }

    /** SAP's names come first, then Java's, such as Europe/Berlin. Null if it is neither. */
    public static @Nullable ZoneId find(String name, ZoneId ofLoad) {
        ZoneId known = name.equals(LOCAL) ? ofLoad : BY_NAME.get(name);
        try {
            return known != null ? known : ZoneId.of(name);
        } catch (DateTimeException unknown) {
            return null;
        }
    }

    /** A name of up to six characters, by which {@link #find} gives the same local times. */
    public static String nameOf(ZoneId zone) {
        return NAMES.computeIfAbsent(
                zone,
                unnamed -> BY_NAME.entrySet().stream()
                        .filter(named -> agree(named.getValue().getRules(), zone.getRules()))
                        .map(Map.Entry::getKey)
                        .findFirst()
                        .orElse(LOCAL));
    }

    private static boolean agree(ZoneRules one, ZoneRules other) {
        return Stream.concat(changes(one), changes(other))
                .allMatch(at -> one.getOffset(at).equals(other.getOffset(at)));
    }

    private static Stream<Instant> changes(ZoneRules rules) {
        return Stream.iterate(COMPARED_FROM, at -> at.isBefore(COMPARED_TO), at -> {
            ZoneOffsetTransition next = rules.nextTransition(at);
            return next == null ? COMPARED_TO : next.getInstant();
        });
    }
}
