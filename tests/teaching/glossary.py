"""The words that have to be taught before they are used, in each language."""

import re

from dotsboxes.teaching.knowledge import Concept

_WORDS = {
    Concept.SAFE_LINE: r"safe line|line is safe|安全[线線]",
    Concept.COUNTING: r"count the safe|last safe line|最后一条安全线|最後一條安全線",
    Concept.MIDDLE: r"in the middle|in its middle",
    Concept.CHAIN: r"chain|[链鏈]",
    Concept.TRICK: r"trick|[绝絕]招",
    Concept.LONG_CHAIN: r"long chain|short chain|[长長短][链鏈]",
    Concept.CONTROL: r"control|主[动動][权權]",
    Concept.LOOP: r"loop|[环環]",
    Concept.DOUBLE_CROSS: r"double-cross|[双雙]交",
    Concept.CHAIN_RULE: r"chain rule|\bsum\b|法[则則]|得[数數]",
    Concept.SACRIFICE: r"sacrifice",
    Concept.ORDER: r"bigger one first",
}


def untaught_words(text, knows):
    untaught = (_WORDS[concept] for concept in Concept if concept not in knows)
    return [found[0] for words in untaught if (found := re.search(words, text, re.IGNORECASE))]
