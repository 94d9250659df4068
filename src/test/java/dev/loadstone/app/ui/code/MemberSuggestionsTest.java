package dev.loadstone.app.ui.code;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.model.definition.Model;
import dev.loadstone.model.yaml.ModelYaml;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MemberSuggestionsTest {
    private static final Model MODEL = Model.EMPTY.with(ModelYaml.read("""
            kind: library
            name: CITIES
            code: |
              INTERFACE zif_named. DATA name TYPE string. ENDINTERFACE.
              CLASS zcl_places DEFINITION. PUBLIC SECTION. METHODS: constructor, count. ENDCLASS.
              CLASS zcl_cities DEFINITION INHERITING FROM zcl_places.
                PUBLIC SECTION.
                  INTERFACES zif_named.
                  CLASS-METHODS get RETURNING VALUE(result) TYPE REF TO zcl_cities.
                  METHODS count REDEFINITION.
                PRIVATE SECTION.
                  DATA secret TYPE i.
              ENDCLASS.
            """));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            zcl_cities=>                                                     | ZCL_CITIES=> | get
            DATA one TYPE REF TO zcl_cities. one->                           | ONE->        | zif_named~name get count
            DATA(one) = zcl_cities=>get( ). one->                            | ONE->        | zif_named~name get count
            DATA(one) = CAST zif_named( other ). one->                       | ONE->        | name
            zcl_cities=>get( )->                                             | ->           | zif_named~name count
            CLASS own DEFINITION. PRIVATE SECTION. DATA n TYPE i. ENDCLASS.  | ME->         | n
            """)
    void offersWhatMayFollow(String code, String before, String expected) {
        assertThat(Suggestions.of(RoutinePlace.END, RoutineScope.of(MODEL, List.of()), code))
                .filteredOn(suggestion -> suggestion.owners().contains(before))
                .extracting(Suggestion::label)
                .containsExactly(expected.split(" "));
    }
}
