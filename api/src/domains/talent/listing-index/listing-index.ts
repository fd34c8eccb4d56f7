import type { Location } from '../../catalogue';
import { Column, LabelColumn, RateColumns, WordIndex } from './columns';
import type { IndexedListing } from './read-listings';
import { RowSets } from './row-sets';

/**
 * The listings in memory, a column or sets of rows for each field. Rows are only ever added: a
 * listing that changes is marked as expired and added again.
 */
export class ListingIndex {
  readonly id = new Column();
  readonly handle: string[] = [];
  /** In milliseconds. It may be infinite either way. */
  readonly listedUntil: number[] = [];
  readonly sport = new RowSets<string>();
  readonly career = new RowSets<string>();
  readonly category = new RowSets<string>();
  readonly interest = new RowSets<string>();
  /** By the topic's id. */
  readonly topic = new RowSets<number>();
  readonly town = new LabelColumn();
  /** By the town's code. */
  readonly townLocations: Location[] = [];
  readonly travelMiles = new Column();
  readonly following = new Column();
  readonly rank = new Column();
  readonly words = new WordIndex();

  private readonly ratesByTopic = new Map<number, RateColumns>();
  private readonly rowsById = new Map<number, number>();

  get rowCount(): number {
    return this.id.length;
  }

  get removedCount(): number {
    return this.rowCount - this.rowsById.size;
  }

  rowOf(id: number): number | undefined {
    return this.rowsById.get(id);
  }

  ratesFor(topicId: number) {
    return (this.ratesByTopic.get(topicId) ?? new RateColumns()).toArrays();
  }

  add(listing: IndexedListing): void {
    const row = this.rowCount;
    this.rowsById.set(listing.id, row);
    for (const word of listing.words) this.words.add(word, row);
    this.id.push(listing.id);
    this.handle.push(listing.handle);
    this.listedUntil.push(listing.listedUntil);
    this.sport.add(listing.sport, row);
    this.career.add(listing.career, row);
    const { category, town, x, y } = listing.profile;
    if (category) this.category.add(category, row);
    this.townLocations[this.town.push(town)] = { x, y };
    this.travelMiles.push(listing.travelMiles);
    this.following.push(listing.following);
    this.rank.push(listing.rank);
    for (const interest of listing.interests) this.interest.add(interest, row);

    for (const [topicId, hourlyPence, minimumPence] of listing.rates) {
      const rates = this.ratesByTopic.get(topicId) ?? new RateColumns();
      this.ratesByTopic.set(topicId, rates);
      rates.push(row, hourlyPence, minimumPence);
      this.topic.add(topicId, row);
    }
  }

  remove(id: number): void {
    const row = this.rowOf(id);
    if (row !== undefined) this.listedUntil[row] = -Infinity;
    this.rowsById.delete(id);
  }
}
