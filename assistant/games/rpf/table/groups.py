"""What a situation takes from the tape."""

from assistant.games.rpf.table.measuring import Measures as Measures
from assistant.games.rpf.table.measuring import measures as measures
