package dev.loadstone.abap.check;

import dev.loadstone.abap.runtime.host.FilterRanges;
import dev.loadstone.abap.runtime.text.Matches;
import dev.loadstone.abap.runtime.value.Exchange;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import dev.loadstone.model.value.Name;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** ABAP's own types, and common ones of SAP's dictionary. */
final class SapTypes {
    private static final Pattern SIZED = Pattern.compile("(CHAR|TEXT|NUMC|NUM|RAW)_?(\\d{1,4})");

    private static final Map<String, Type> BUILT_IN = new TreeMap<>();

    private static final Map<String, Type> BW_FIELDS = new TreeMap<>();

    static {
        define(Scalar.STRING, "STRING STRINGVAL");
        define(Scalar.XSTRING, "XSTRING");
        define(
                Scalar.INT,
                "I INT4 SYTABIX SYSUBRC SYINDEX SYDBCNT SYFDPOS SYST_TABIX SYST_SUBRC SYST_INDEX RSARECORD RSBKREQUID RSSID");
        define(Scalar.INT1, "INT1");
        define(Scalar.INT2, "INT2");
        define(Scalar.INT8, "INT8");
        define(Scalar.FLOAT, "F FLTP FLOAT");
        define(Scalar.DECFLOAT16, "DECFLOAT16");
        define(Scalar.DECFLOAT34, "DECFLOAT34");
        define(
                Scalar.DATE,
                "D DATS DATUM DATE SYDATUM SYST_DATUM SYDATS BEGDA ENDDA BUDAT BLDAT ERDAT AEDAT RSDATEFROM RSDATETO");
        define(Scalar.TIME, "T TIMS UZEIT TIME SYUZEIT SYST_UZEIT");
        define(Scalar.packed(15, 0), "TIMESTAMP TZNTSTMPS RSTIMESTMP");
        define(Scalar.packed(21, 7), "TIMESTAMPL TZNTSTMPL");
        define(Scalar.packed(13, 2), "DMBTR WRBTR");
        define(Scalar.packed(15, 2), "NETWR");
        define(Scalar.packed(13, 3), "MENGE_D");
        define(
                Scalar.FLAG,
                "ABAP_BOOL ABAP_BOOLEAN BOOLEAN BOOLE_D XSDBOOLEAN FLAG XFELD XFLAG RS_BOOL LANGU SPRAS SYLANGU SYMSGTY"
                        + " RSOBJVERS RODMUPDMOD DDSIGN RSSIGN");
        define(Scalar.character(2), "PERIV SPART VTWEG DDOPTION RSOPTION");
        define(Scalar.character(3), "MANDT SYMANDT LAND1 MEINS");
        define(Scalar.character(4), "BUKRS WERKS_D VKORG KOKRS LGORT_D");
        define(Scalar.character(5), "WAERS");
        define(Scalar.character(6), "TZNZONE");
        define(Scalar.character(10), "KUNNR LIFNR VBELN EBELN BELNR_D KOSTL PRCTR HKONT SAKNR");
        define(Scalar.character(12), "SYUNAME UNAME XUBNAME AUFNR");
        define(Scalar.character(18), "MATNR");
        define(Scalar.character(20), "SYMSGID RSTXTSH");
        define(
                Scalar.character(30),
                "FIELDNAME TABNAME RSIOBJNM RSFIELDNM RSREQUEST RSBKDTPNM RSINFOPROV ROOSOURCER ABAP_COMPNAME");
        define(Scalar.character(30), "RS38L_FNAM FUNCNAME SEOCLSNAME");
        define(Scalar.character(40), "RSTXTMD");
        define(Scalar.character(50), "SYMSGV");
        define(Scalar.character(60), "RSCHAVL RSTXTLG");
        define(Scalar.numc(2), "MONAT");
        define(Scalar.numc(3), "POPER SYMSGNO BUZEI");
        define(Scalar.numc(4), "GJAHR BDATJ");
        define(Scalar.numc(6), "POSNR KWEEK SPMON RSDATAPID");
        define(Scalar.numc(7), "JAHRPER");
        define(Scalar.numc(8), "PERSNO PERNR_D");
        define(Scalar.DATE, "SYDATLO SYST_DATLO DATAB DATBI FKDAT AUDAT CPUDT RSCALDAY");
        define(Scalar.TIME, "ERZET SYTIMLO");
        define(Scalar.FLAG, "RSUPDMODE SHKZG XSDBOOL CHECKBOX SAP_BOOL TVARV_SIGN RALDB_SIGN");
        define(Scalar.character(2), "BLART TVARV_OPTI");
        define(Scalar.character(3), "MSEHI VKGRP EKGRP");
        define(Scalar.character(4), "AUART FKART MTART VKBUR EKORG GSBER KTOPL KSCHL");
        define(Scalar.character(5), "WAERK WAERS_CURC");
        define(Scalar.character(8), "GDATU_INV SYSYSID");
        define(Scalar.character(9), "MATKL");
        define(Scalar.character(10), "LOGSYS RSLOGSYS VBELN_VA VBELN_VF VBELN_VL KSTAR CHARG_D");
        define(Scalar.character(30), "RSDODSOBJECT RSINFOCUBE RSOHDEST RVARI_VNAM");
        define(Scalar.character(40), "MAKTX");
        define(Scalar.numc(4), "RSBK_SEGID RSFISCYEAR RSCALYEAR");
        define(Scalar.numc(5), "EBELP");
        define(Scalar.numc(6), "POSNR_VA POSNR_VF RSCALMONTH");
        define(Scalar.numc(7), "RSFISCPER");
        define(Scalar.packed(9, 5), "UKURS_CURR KURSF");
        define(Scalar.packed(11, 2), "KBETR");
        define(Scalar.packed(15, 3), "KWMENG");
        define(TableType.rangeOf(Scalar.character(45)), "RSELOPTION");
        define(structure("PERIV", Scalar.character(2), "ANZBP", Scalar.numc(3)), "T009");
        define(Exchange.MONITOR_ROW, "RSTMONITOR RSMONITOR RSMONITORS");
        define(TableType.standard(Exchange.MONITOR_ROW), "RSTR_TY_T_MONITOR RSTR_TY_T_MONITORS");
        Structure errorLogRow = new Structure(Exchange.MONITOR_ROW.components().stream()
                .map(part -> part.name().equals("RECNO") ? new Structure.Component("RECORD", part.type()) : part)
                .toList());
        define(errorLogRow, "RSSM_S_ERRORLOG_INT");
        define(TableType.standard(errorLogRow), "RSSM_T_ERRORLOG_INT");
        define(TableType.standard(Scalar.STRING), "STRING_TABLE STRINGTAB");
        define(Scalar.character(72), "EDPLINE");
        Structure whereLine = new Structure(List.of(new Structure.Component("LINE", Scalar.character(72))));
        define(whereLine, "RSDSWHERE");
        define(TableType.standard(whereLine), "RSDS_WHERE_TAB");
        define(Matches.RESULT, "MATCH_RESULT");
        define(TableType.standard(Matches.RESULT), "MATCH_RESULT_TAB");
        define(Matches.SUBMATCH, "SUBMATCH_RESULT");
        define(TableType.standard(Matches.SUBMATCH), "SUBMATCH_RESULT_TAB");
        define(Matches.REPLACEMENT, "REPL_RESULT");
        define(TableType.standard(Matches.REPLACEMENT), "REPL_RESULT_TAB");
        define(FilterRanges.LINE, "RSSDLRANGE");
        Scalar value = Scalar.character(60);
        Structure variableRange =
                structure("SIGN", Scalar.character(1), "OPT", Scalar.character(2), "LOW", value, "HIGH", value);
        define(variableRange, "RRRANGESID RSR_S_RANGESID");
        define(TableType.standard(variableRange), "RSR_T_RANGESID");
        define(TableType.rangeOf(Scalar.character(45)).row(), "RSDSSELOPT");
        define(TableType.rangeOf(value).row(), "RSRANGE");
        define(structure("DATE", Scalar.DATE, "WEEK", Scalar.numc(6), "INDICATOR", Scalar.FLAG), "SCAL");
        define(structure("BDATJ", Scalar.numc(4), "POPER", Scalar.numc(3), "PERIV", Scalar.character(2)), "T009B");
        define(structure("DLYDY", Scalar.numc(2), "DLYMO", Scalar.numc(2), "DLYYR", Scalar.numc(2)), "T5A4A");
        Map.of(
                        "ALPHA",
                        "KUNNR LIFNR VBELN EBELN BELNR_D KOSTL PRCTR HKONT SAKNR AUFNR LOGSYS RSLOGSYS VBELN_VA VBELN_VF VBELN_VL KSTAR",
                        "MATN1",
                        "MATNR",
                        "INVDT",
                        "GDATU_INV",
                        "PERI",
                        "SPMON",
                        "PERI6",
                        "RSCALMONTH",
                        "PERI7",
                        "JAHRPER RSFISCPER",
                        "CUNIT",
                        "MEINS MSEHI",
                        "ISOLA",
                        "LANGU SPRAS SYLANGU",
                        "AUART",
                        "AUART")
                .forEach(SapTypes::giveExit);
        define(Generic.ANY, "ANY DATA");
        Stream.of(
                        Generic.SIMPLE,
                        Generic.CLIKE,
                        Generic.CSEQUENCE,
                        Generic.XSEQUENCE,
                        Generic.NUMERIC,
                        Generic.DECFLOAT)
                .forEach(generic -> define(generic, generic.name()));
        Map.of(
                        "CALDAY DATE DATEFROM DATETO", Scalar.DATE,
                        "CALMONTH CALWEEK", Scalar.numc(6).withExit("PERI6"),
                        "CALYEAR FISCYEAR", Scalar.numc(4),
                        "CALQUARTER", Scalar.numc(5).withExit("PERI5"),
                        "CALMONTH2", Scalar.numc(2),
                        "CALQUART1 WEEKDAY1 HALFYEAR1", Scalar.numc(1),
                        "FISCPER", Scalar.numc(7).withExit("PERI7"),
                        "FISCPER3", Scalar.numc(3),
                        "FISCVARNT", Scalar.character(2),
                        "TIME", Scalar.TIME)
                .forEach((names, type) ->
                        Arrays.stream(names.split(" ", -1)).forEach(name -> BW_FIELDS.put(name, type)));
    }

    private SapTypes() {}

    static @Nullable Type find(String name) {
        Matcher sized = SIZED.matcher(name);
        if (BUILT_IN.containsKey(name) || !sized.matches() || Integer.parseInt(sized.group(2)) == 0) {
            return BUILT_IN.get(name);
        }
        int length = Integer.parseInt(sized.group(2));
        return name.startsWith("NUM")
                ? Scalar.numc(length)
                : name.startsWith("RAW") ? Scalar.bytes(length) : Scalar.character(length);
    }

    /** The type of one of BW's time characteristics. */
    static @Nullable Type ofInfoObject(Name name) {
        return BW_FIELDS.get(name.id());
    }

    static Set<String> names() {
        return Collections.unmodifiableSet(BUILT_IN.keySet());
    }

    private static void define(Type type, String names) {
        Arrays.stream(names.split(" ", -1)).forEach(name -> BUILT_IN.put(name, type));
    }

    private static void giveExit(String exit, String names) {
        Arrays.stream(names.split(" ", -1))
                .forEach(name -> BUILT_IN.computeIfPresent(name, (same, type) -> ((Scalar) type).withExit(exit)));
    }

    private static Structure structure(Object... namesAndTypes) {
        return new Structure(IntStream.range(0, namesAndTypes.length / 2)
                .mapToObj(index ->
                        new Structure.Component((String) namesAndTypes[2 * index], (Type) namesAndTypes[2 * index + 1]))
                .toList());
    }
}
