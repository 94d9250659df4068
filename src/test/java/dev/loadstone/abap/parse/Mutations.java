package dev.loadstone.abap.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Damages source text as a careless editor would. */
public final class Mutations {
    private static final String STRAY = ".,:'`|{}()[]<>-+*/=~@#&\\\" \n\0\u2019\u00A0\uD83D0aZ";

    private Mutations() {}

    public static String of(String text, Random random, int edits) {
        List<String> pieces = new ArrayList<>(Pattern.compile("\\w+|\\s+|.")
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .toList());
        for (int edit = 0; edit < edits && !pieces.isEmpty(); edit++) {
            int place = random.nextInt(pieces.size());
            String other = pieces.get(random.nextInt(pieces.size()));
            switch (random.nextInt(6)) {
                case 0 -> pieces.remove(place);
                case 1 -> pieces.add(place, String.valueOf(STRAY.charAt(random.nextInt(STRAY.length()))));
                case 2 -> pieces.add(place, " " + other + " ");
                case 3 ->
                    pieces.subList(place, Math.min(pieces.size(), place + 4)).clear();
                default -> replaceWord(pieces, place, other);
            }
        }
        return String.join("", pieces);
    }

    /** A word in place of a word often leaves the syntax sound, and so reaches the checker. */
    private static void replaceWord(List<String> pieces, int from, String word) {
        for (int place = from; place < pieces.size() && isWord(word); place++) {
            if (isWord(pieces.get(place))) {
                pieces.set(place, word);
                return;
            }
        }
    }

    private static boolean isWord(String piece) {
        return Character.isLetterOrDigit(piece.charAt(0));
    }
}
