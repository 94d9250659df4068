package dev.loadstone.service.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Rows whose requests kept no contributions, as none did in release 0.1.0. */
class UnkeptContributionsTest extends ItemDeltas {
    private static final String LOGIC = GROUP_LOOKUP + "rules: {GRP: {lookup: M.GRP}, V: {formula: QTY * PRICE}}";

    @BeforeEach
    void loadAndForget() {
        groups("M1,A");
        target("cube", "GRP", "GRP:char(1) V:int", LOGIC, "");
        delta("A,1,M1,5,10,", "A,2,M1,1,10,");
        forget("$T");
    }

    private void forget(String target) {
        database()
                .execute(own("DELETE FROM loadstone.contributing_request WHERE dtp = '" + target + "'; ")
                        + "DROP TABLE loadstone_data.\"" + own(target).toLowerCase(Locale.ROOT)
                        + "$contributions\"");
    }

    @Test
    void areWorkedOutAgainAndKeptFromThenOn() {
        delta("A,1,M1,7,10,");
        groups("M1,B");

        delta("A,1,M1,8,10,", "B,1,M1,3,10,");

        assertThat(rows("$T")).containsExactly("A,10", "B,110");
    }

    @Test
    void aMaximumMayRiseButIsNotGuessedWhenItsRowFalls() {
        model(
                store("$TOP", "standard", "DOC", "DOC:char(2) QTY:int"),
                link("$S", "$TOP", "rules: {QTY: {field: QTY, aggregation: max}}", ""));
        load("$TOP");
        forget("$TOP");
        items("A,1,M1,6,10,");
        load("$TOP");
        assertThat(rows("$TOP")).containsExactly("A,6");

        items("A,1,M1,0,10,");

        assertThat(refusal("$TOP")).contains("maximum of QTY", "reload");
    }

    @Test
    void areNotGuessedOnceALookupHasChanged() {
        groups("M1,B");
        items("A,1,M1,7,10,");

        assertThat(refusal("$T")).contains(own("$M, which is looked up, has changed"), "reload");

        post("/stores/$T/deletions", "{'all': true}").expect(200);
        load("$T");
        assertThat(rows("$T")).containsExactly("B,80");
    }

    @Test
    void areNotGuessedOnceTheRulesHaveChangedUnlessTheModelerAcceptsThat() {
        String edited = LOGIC.replace("QTY * PRICE", "QTY");
        model(link("$S", "$T", edited, ""));
        items("A,1,M1,7,10,");

        assertThat(refusal("$T")).contains("rules or routines have changed", "before-images: bw");

        model(link("$S", "$T", edited, "before-images: bw"));
        load("$T");
        assertThat(rows("$T")).containsExactly("A,62");
    }
}
