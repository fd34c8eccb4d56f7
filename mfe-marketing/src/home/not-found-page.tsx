import { FlagTriangleRight } from 'lucide-react';
import HomePage from './home-page';
import styles from './not-found-page.module.css';

export default function NotFoundPage() {
  return (
    <>
      <p role="status" className={styles.notice}>
        <FlagTriangleRight size={20} />
        <span>
          <strong>Page not found.</strong> That one went out of play, so here is the home page.
        </span>
      </p>
      <HomePage />
    </>
  );
}
