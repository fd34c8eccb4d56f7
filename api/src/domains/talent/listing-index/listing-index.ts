import type { Location } from '../../catalogue';
import { Column, LabelColumn, Ranges, WordIndex } from './columns';
import type { IndexedListing } from './read-listings';

/**
 * The listings in memory, a column for each field. Rows are only ever added: a listing that
 * changes is marked as expired and added again.
 */
export class ListingIndex {
  readonly id = new Column();
  readonly handle: string[] = [];
  /** In milliseconds. It may be infinite either way. */
  readonly listedUntil: number[] = [];
  readonly sport = new LabelColumn();
  readonly career = new LabelColumn();
  /** Blank where the player has not said. */
  readonly category = new LabelColumn();
  readonly town = new LabelColumn();
  /** By the town's code. */
  readonly townLocations: Location[] = [];
  readonly travelMiles = new Column();
  readonly following = new Column();
  readonly rank = new Column();
  readonly words = new WordIndex();

  readonly interests = new Ranges();
  readonly interest = new LabelColumn();

  readonly rates = new Ranges();
  readonly topicId = new Column();
  highestTopicId = 0;
  readonly hourlyPence = new Column();
  readonly minimumPence = new Column();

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

  add(listing: IndexedListing): void {
    this.rowsById.set(listing.id, this.rowCount);
    for (const word of listing.words) this.words.add(word, this.rowCount);
    this.id.push(listing.id);
    this.handle.push(listing.handle);
    this.listedUntil.push(listing.listedUntil);
    this.sport.push(listing.sport);
    this.career.push(listing.career);
    const { category, town, x, y } = listing.profile;
    this.category.push(category ?? '');
    this.townLocations[this.town.push(town)] = { x, y };
    this.travelMiles.push(listing.travelMiles);
    this.following.push(listing.following);
    this.rank.push(listing.rank);

    this.interests.push(listing.interests.length);
    for (const interest of listing.interests) this.interest.push(interest);

    this.rates.push(listing.rates.length);
    for (const [topicId, hourlyPence, minimumPence] of listing.rates) {
      this.topicId.push(topicId);
      this.highestTopicId = Math.max(this.highestTopicId, topicId);
      this.hourlyPence.push(hourlyPence);
      this.minimumPence.push(minimumPence);
    }
  }

  remove(id: number): void {
    const row = this.rowOf(id);
    if (row !== undefined) this.listedUntil[row] = -Infinity;
    this.rowsById.delete(id);
  }
}
