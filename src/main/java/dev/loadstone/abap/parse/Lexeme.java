package dev.loadstone.abap.parse;

import dev.loadstone.abap.ast.Position;

/**
 * A token. Its text is in upper case for a word and decoded for a literal.
 *
 * @param start where its characters begin in the scanned text
 * @param end where they end
 */
record Lexeme(int type, String text, Position at, int start, int end) {

    boolean is(String keyword) {
        return !isLiteral() && text.equals(keyword);
    }

    boolean isLiteral() {
        return type == AbapParser.TEXT || type == AbapParser.STRING || type == AbapParser.TEMPLATE_TEXT;
    }

    boolean isWord() {
        return type == AbapParser.NAME || Keywords.isKeyword(type);
    }

    boolean opens() {
        return is("(") || is("[") || is("{");
    }

    boolean closes() {
        return is(")") || is("]") || is("}");
    }

    Lexeme as(int otherType) {
        return new Lexeme(otherType, text, at, start, end);
    }

    Lexeme movedTo(Position place) {
        return new Lexeme(type, text, place, start, end);
    }
}
