package dev.loadstone.app.ui.code;

import dev.loadstone.abap.query.BwTables;
import dev.loadstone.model.definition.AreaDefinition;
import dev.loadstone.model.value.Field;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The names that a routine or formula can use. */
final class Suggestions {
    private static final List<String> SOURCE_ROWS =
            List.of("SOURCE_FIELDS", "<SOURCE_FIELDS>", "SOURCE_PACKAGE", "COMM_STRUCTURE", "DATA_PACKAGE", "C_T_DATA");
    private static final List<String> TARGET_ROWS = List.of("RESULT_FIELDS", "<RESULT_FIELDS>", "RESULT_PACKAGE");
    private static final Pattern NO_NAME = Pattern.compile("[^\\w/]+");
    private static final String COMMON_NAMES = "request datapackid MONITOR MONITOR_REC abap_true abap_false";
    private static final String EXCEPTIONS = "cx_rsrout_skip_record cx_rsrout_skip_val cx_rsrout_abort";
    private static final String ROW_TYPES = "_ty_s_SC_1 _ty_t_SC_1 _ty_s_TG_1 _ty_t_TG_1";
    private static final String SYSTEM_FIELDS = "subrc tabix index dbcnt fdpos datum datlo uzeit uname batch";
    private static final String ABAP_FUNCTIONS =
            "abs ceil condense floor frac line_exists lines replace sign strlen substring to_lower to_upper trunc";
    private static final String FORMULA_FUNCTIONS = """
            IF(condition,then,else) LEFT(n,text) RIGHT(n,text) SUBSTRING(text,offset,n) REPLACE_ALL(old,new,text)
            REPLACE_FIRST(old,new,text) CONCATENATE(a,b) TOUPPER(text) CONDENSE(text) CONDENSE_NO_GAPS(text)
            L_TRIM(text) R_TRIM(text) STR_LEN(text) SHIFT_LEFT(n,text) ALPHA(text,n) IS_INITIAL(value) IS_INTEGER(text)
            ABS(number) SIGN(number) TRUNC(number) FRAC(number) NEGATIVE(number) ADD_TO_DATE(date,days)
            DATE_DIFF(from,to) DATE_YEAR(date) DATE_MONTH(date) DATE_MONTH2(date) DATE_QUARTER(date) DATE_WEEK(date)
            DATE_WEEKDAY1(date) WEEK_FIRST_DAY(week) SKIP_RECORD() SKIP_RECORD_AS_ERROR() ABORT_PACKAGE()""";

    private Suggestions() {}

    static List<Suggestion> of(RoutinePlace place, RoutineScope scope, String code) {
        return place == RoutinePlace.FORMULA ? forFormula(scope) : forAbap(place, scope, code);
    }

    private static List<Suggestion> forFormula(RoutineScope scope) {
        List<Suggestion> all = new ArrayList<>();
        scope.sourceFields()
                .forEach(field ->
                        all.add(Suggestion.name(field.name().id(), field.type().toString())));
        scope.lookups().forEach((lookup, fields) -> {
            all.add(Suggestion.name(lookup.id(), "lookup"));
            fields.forEach(field ->
                    all.add(new Suggestion(field.name().id(), field.type().toString(), List.of(lookup.id()))));
        });
        words(FORMULA_FUNCTIONS).forEach(call -> {
            int parameters = call.indexOf('(');
            all.add(Suggestion.name(
                    call.substring(0, parameters), call.substring(parameters).replace(",", ", ")));
        });
        return all;
    }

    private static List<Suggestion> forAbap(RoutinePlace place, RoutineScope scope, String code) {
        List<Suggestion> all = new ArrayList<>();
        place.names().forEach(name -> all.add(Suggestion.name(name, "parameter")));
        words(COMMON_NAMES).forEach(name -> all.add(Suggestion.name(name, "")));
        words(EXCEPTIONS).forEach(name -> all.add(Suggestion.name(name, "exception")));
        words(ABAP_FUNCTIONS).forEach(name -> all.add(Suggestion.name(name, "function")));
        words(SYSTEM_FIELDS).forEach(name -> all.add(new Suggestion(name, "", List.of("SY"))));
        if (!scope.targetFields().isEmpty()) {
            words(ROW_TYPES).forEach(name -> all.add(Suggestion.name(name, "type")));
        }
        for (AreaDefinition area : scope.model().all(AreaDefinition.class)) {
            all.add(Suggestion.name(area.name().lowerCase(), "area"));
        }
        BwTables tables = new BwTables(scope.model());
        tables.names().forEach(name -> all.add(Suggestion.name(name.toLowerCase(Locale.ROOT), "table")));
        Set<String> words = NO_NAME.splitAsStream(code.toUpperCase(Locale.ROOT))
                .collect(Collectors.toCollection(LinkedHashSet::new));
        all.addAll(fieldsOfTables(words, tables));
        all.addAll(new MemberSuggestions(scope.model(), List.of(code, scope.globalParts())).forWords(words));
        scope.sourceFields().forEach(field -> all.add(component(field, SOURCE_ROWS)));
        scope.targetFields().forEach(field -> all.add(component(field, TARGET_ROWS)));
        return all;
    }

    /** The fields of all stores would be too many to send for a large model. */
    private static List<Suggestion> fieldsOfTables(Set<String> words, BwTables tables) {
        List<Suggestion> all = new ArrayList<>();
        words.forEach(word -> tables.find(word)
                .ifPresent(table -> table.fields().forEach(field -> all.add(component(field, List.of(word))))));
        return all;
    }

    private static Suggestion component(Field field, List<String> owners) {
        return new Suggestion(field.name().lowerCase(), field.type().toString(), owners);
    }

    private static Stream<String> words(String text) {
        return Pattern.compile("\\s+").splitAsStream(text);
    }
}
