parser grammar AbapText;

textStatement
    : 'CONCATENATE' (lines='LINES' 'OF' sources+=operand | sources+=operand+) 'INTO' target
        ('SEPARATED' 'BY' separator+=operand | respecting='RESPECTING' 'BLANKS' | textMode)* # concatenate
    | 'SPLIT' source=operand 'AT' separator=operand 'INTO' (table='TABLE' target | target+) textMode? # split
    | 'SHIFT' chain (side='LEFT' 'DELETING' 'LEADING' | side='RIGHT' 'DELETING' 'TRAILING') operand textMode? # shiftDeleting
    | 'SHIFT' chain ('BY' places+=expression 'PLACES' | 'UP' 'TO' upTo+=operand | side+=('LEFT' | 'RIGHT')
        | circular='CIRCULAR' | textMode)*                                       # shift
    | 'CONDENSE' chain noGaps='NO-GAPS'?                                              # condense
    | 'TRANSLATE' chain ('TO' letters=('UPPER' | 'LOWER') 'CASE' | 'USING' operand)   # translate
    | 'FIND' searched finding*                                                        # find
    | 'REPLACE' textSection chain 'WITH' expression textMode?                    # replaceSection
    | 'REPLACE' searched finding* 'WITH' expression finding*                          # replace
    | 'REPLACE' pattern=operand ('LENGTH' length+=operand)? 'WITH' replacement=operand 'INTO' chain
        ('LENGTH' length+=operand | textMode)*                                   # replaceInto
    | 'SEARCH' text=operand 'FOR' pattern=operand (abbreviated='ABBREVIATED' | 'STARTING' 'AT' starting+=operand
        | 'ENDING' 'AT' ending+=operand | 'AND' mark='MARK' | textMode)*         # search
    | 'OVERLAY' chain 'WITH' mask=operand ('ONLY' only=operand)?                      # overlay
    | keyword=('PACK' | 'UNPACK') operand 'TO' chain                                  # pack
    | 'WRITE' 'AT'? newLine='/'                                                       # writeNewLine
    | 'WRITE' dynamic formatOption* 'TO' chain formatOption*                          # writeNamed
    | 'WRITE' ('AT'? newLine='/'? position=NUMBER?? | 'AT' newLine='/'? place=word)
        (('(' | TIGHT_OPEN) (width=extent | '*' | '**') ')')? expression (formatOption | 'TO' to+=chain)* # write
    | (keyword='SKIP' operand? | keyword=('NEW-LINE' | 'ULINE'))                      # layout
    ;

textMode    : 'IN' ('CHARACTER' | bytes='BYTE') 'MODE' ;
textSection : 'SECTION' ('OFFSET' offset=expression)? ('LENGTH' length=expression)? 'OF' ;

searched
    : (('FIRST' ('OCCURRENCE' | 'OCCURENCE') | all='ALL' ('OCCURRENCES' | 'OCCURENCES')) 'OF')? // SAP takes both spellings
        ('SUBSTRING' | regex=('REGEX' | 'PCRE'))? pattern=expression 'IN' table='TABLE'? textSection? text=expression
    ;

finding
    : textMode
    | keyword=('IGNORING' | 'RESPECTING') 'CASE'
    | ('MATCH' | 'REPLACEMENT') keyword=('COUNT' | 'OFFSET' | 'LENGTH' | 'LINE') target
    | keyword='RESULTS' target
    | keyword='SUBMATCHES' target+
    ;

formatOption
    : ('LEFT-JUSTIFIED' | 'CENTERED' | 'RIGHT-JUSTIFIED' | 'NO-GAP' | 'NO-ZERO' | 'NO-SIGN' | 'NO-GROUPING'
        | 'DD/MM/YY' | 'MM/DD/YY' | 'DD/MM/YYYY' | 'MM/DD/YYYY' | 'DDMMYY' | 'MMDDYY' | 'YYMMDD'
        | 'USING' 'NO' 'EDIT' 'MASK')                                                 # flagFormat
    | ('DECIMALS' | 'ROUND' | 'EXPONENT' | 'CURRENCY' | 'UNIT' | 'UNDER' | 'USING' 'EDIT' 'MASK') operand # valueFormat
    | ('COLOR' '='? (word | NUMBER) | 'INTENSIFIED' | 'INVERSE' | 'HOTSPOT') ('ON' | 'OFF')? # displayFormat
    ;
