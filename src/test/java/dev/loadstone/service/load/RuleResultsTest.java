package dev.loadstone.service.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.data.sql.Jdbc;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RuleResultsTest extends StackedLoads {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "rules: {K: {formula: CONDENSE(K)}}",
                "rules: {K: {formula: \"IF(V < 3, '000' & K, K)\"}}",
                "rules: {K: {routine: RESULT = SOURCE_FIELDS-k.}}",
                "end: 'LOOP AT RESULT_PACKAGE ASSIGNING <result_fields>. SHIFT <result_fields>-k LEFT DELETING LEADING `0`. ENDLOOP.'",
                "expert: 'RESULT_PACKAGE = CORRESPONDING #( SOURCE_PACKAGE ).'"
            })
    void aResultGetsItsTargetsAlpha(String transformation) {
        model(
                source("$IN", "K:char(4) V:int"),
                store("$S", "standard", "K", "K:char(4)alpha V:int"),
                link("$IN", "$S", transformation, ""));
        stage("$IN", "K,V", "0042,1", "42,2", "4A,3");
        load("$S");
        assertThat(rows("$S")).containsExactly("0042,2", "4A,3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"standard", "master", "cube"})
    void aStoreWithUnpaddedKeysAsksForARepairThatWorks(String type) {
        String padding = store("$S", type, "K", "K:char(4)alpha V:int");
        model(source("$IN", "K:char(4) V:int"), padding, link("$IN", "$S"));
        stage("$IN", "K,V", "42,1");
        load("$S");
        database().inTransaction(connection -> {
            Jdbc.execute(
                    connection,
                    "UPDATE loadstone_data.\"" + own("$S").toLowerCase(Locale.ROOT) + "$rows\" SET k = '42'");
            return Jdbc.update(connection, "INSERT INTO loadstone.unchecked_alpha_keys VALUES (?)", own("$S"));
        });
        stage("$IN", "K,V", "42,2");
        assertThat(whyRed("{}")).contains("leading zeros", "change K to char(4)");
        model(store("$S", type, "K", "K:char(4) V:int"));
        model(padding);
        load("$S");
        assertThat(rows("$S")).containsExactly(type.equals("cube") ? "0042,3" : "0042,2");
    }

    @Test
    void aStartRoutinesResultGetsTheAlphaOfLookupAndTarget() {
        String fields = "K:char(4)alpha V:int";
        model(
                source("$IN", fields),
                store("$M", "master", "K", fields),
                store("$S", "standard", "K", fields + " PLAIN:char(4)"),
                link("$IN", "$M"),
                link("$IN", "$S", """
                        lookups: {M: {store: $M, match: {K: K}, on-miss: error}}
                        rules: {V: {lookup: M.V}, PLAIN: K}
                        start: LOOP AT SOURCE_PACKAGE ASSIGNING <source_fields>. <source_fields>-k = '42'. ENDLOOP.""", ""));
        stage("$IN", "K,V", "42,7");
        load("$M");
        load("$S");
        assertThat(rows("$S")).containsExactly("0042,7,42");
    }

    @ParameterizedTest
    @ValueSource(strings = {"V + 1", "IF(V = 0, 1, V + 1)", "CONDENSE(T) + 1"})
    void aNumberThatDoesNotFitANumcIsARowError(String formula) {
        model(
                source("$IN", "V:int T:char(6)"),
                store("$S", "write-optimized", "", "N:numc(4)"),
                link("$IN", "$S", "rules: {N: {formula: '" + formula + "'}}", STACK));
        stage("$IN", "V,T", "41,41", "123455,123455", "-5,-5");
        load("$S");
        assertThat(rows("$S")).containsExactly("0042");
        assertThat(stack()).containsExactly("123455,123455", "-5,-5");
    }

    @ParameterizedTest
    @ValueSource(strings = {"RECORDMODE: MODE", "RECORDMODE: {formula: \"IF(MODE = 'D', 'D', '')\"}"})
    void aDeletionRunsOnlyWhatMakesTheKey(String modeRule) {
        model(
                source("$M_IN", "MAT:char(2) GRP:char(1)"),
                store("$M", "master", "MAT", "MAT:char(2) GRP:char(1)"),
                link("$M_IN", "$M"),
                source("$IN", "K:char(2) MAT:char(2) V:int MODE:char(1)"),
                store("$S", "standard", "ID", "ID:char(1) GRP:char(1) V:int"),
                link("$IN", "$S", """
                        lookups:
                          OFKEY: {store: $M, match: {MAT: K}, on-miss: error}
                          OFDATA: {store: $M, match: {MAT: MAT}, on-miss: error}
                        rules:
                          ID: {lookup: OFKEY.GRP}
                          GRP: {lookup: OFDATA.GRP}
                          V: {formula: 10 / V}
                          """ + "  " + modeRule, STACK));
        stage("$M_IN", "MAT,GRP", "M1,A", "M2,B");
        load("$M");
        stage("$IN", "K,MAT,V,MODE", "M1,M1,5,", "M2,M1,5,", "M1,,0,D", "M3,,0,D");
        load("$S");
        assertThat(rows("$S")).containsExactly("B,A,2");
        assertThat(stack()).containsExactly("M3,,0,D");
    }

    @Test
    void anInfoObjectsTypeIsThatOfItsMasterDataWhereStoresDisagree() {
        String flow = link(
                "$IN", "$S", "rules: {B: {routine: 'DATA v TYPE /bic/oi$F. v = SOURCE_FIELDS-a. RESULT = v.'}}", "");
        model(
                store("$A", "write-optimized", "", "$F:char(4)"),
                store("$B", "write-optimized", "", "$F:char(6)"),
                source("$IN", "A:char(10)"),
                store("$S", "write-optimized", "", "B:char(10)"));
        assertThat(admin().putModel(own(flow)).expect(422).json().toString()).contains("disagree");
        model(store("$F", "master", "$F", "$F:char(8)"), flow);
        stage("$IN", "A", "ABCDEFGHIJ");
        load("$S");
        assertThat(rows("$S")).containsExactly("ABCDEFGH");
    }
}
