"""What a column's name says."""

from assistant.games.musket_pike.charts import meaning_faults as meaning_faults
from assistant.games.musket_pike.charts import recognised as recognised
